#include "ui/kit/typesetting.hpp"

#include <algorithm>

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

std::string cut(std::string_view text, int width) {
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
    return kept.ends_with("…") ? kept : kept + "…";
}

bool is_long_name(std::string_view word) {
    return width_of(word) > widest_word && word.find('$') == std::string_view::npos;
}

}  // namespace

std::string shorten(std::string_view text, int width) {
    if (width_of(text) <= width) {
        return std::string(text);
    }
    // Any less of a name could be anybody's.
    constexpr int least_name = 7;
    int rest = width_of(text);
    int names = 0;
    for (const std::string_view word : split(text, " ")) {
        if (is_long_name(word)) {
            rest -= width_of(word);
            ++names;
        }
    }
    const int name_width = std::max(least_name, (width - rest) / std::max(1, names));
    return cut(shorten_names(text, name_width), width);
}

std::string shorten_names(std::string_view text, int width) {
    std::string result;
    std::size_t copied = 0;
    for (const std::string_view word : split(text, " ")) {
        if (is_long_name(word)) {
            const auto start = static_cast<std::size_t>(word.data() - text.data());
            result.append(text.substr(copied, start - copied)).append(cut(word, width));
            copied = start + word.size();
        }
    }
    return result.append(text.substr(copied));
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
