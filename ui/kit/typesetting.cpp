#include "ui/kit/typesetting.hpp"

#include "engine/core/text.hpp"

namespace arcade::kit {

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
        if (lines.back().empty()) {
            lines.back() = word;
        } else if (width_of(lines.back()) + 1 + width_of(word) <= width) {
            lines.back().append(" ").append(word);
        } else {
            lines.emplace_back(word);
        }
    }
    return lines;
}

}  // namespace arcade::kit
