#include "ui/kit/typesetting.hpp"

#include "engine/core/text.hpp"

namespace arcade::kit {
namespace {

/// Begins on the last line, which is empty.
void add_word(std::vector<std::string>& lines, std::string_view word, int width) {
    if (width_of(word) <= width) {
        lines.back() = word;
        return;
    }
    for (const std::string_view grapheme : graphemes(word)) {
        if (!lines.back().empty() && width_of(lines.back()) + width_of(grapheme) > width) {
            lines.emplace_back();
        }
        lines.back() += grapheme;
    }
}

}  // namespace

std::string shorten(std::string_view text, int width) {
    if (width_of(text) <= width) {
        return std::string(text);
    }
    std::string kept;
    for (const std::string_view grapheme : graphemes(text)) {
        width -= width_of(grapheme);
        if (width < 1) {
            break;
        }
        kept += grapheme;
    }
    return kept + "…";
}

std::vector<std::string> wrap(std::string_view paragraph, int width) {
    std::vector<std::string> lines(1);
    for (const std::string_view word : split(paragraph, " ")) {
        if (!lines.back().empty() && width_of(lines.back()) + 1 + width_of(word) <= width) {
            lines.back().append(" ").append(word);
            continue;
        }
        if (!lines.back().empty()) {
            lines.emplace_back();
        }
        add_word(lines, word, width);
    }
    return lines;
}

int wrapped_rows(std::string_view paragraph, int width) {
    return static_cast<int>(wrap(paragraph, width).size());
}

}  // namespace arcade::kit
