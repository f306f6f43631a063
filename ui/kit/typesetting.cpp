#include "ui/kit/typesetting.hpp"

#include <cwchar>

#include "engine/core/text.hpp"

namespace arcade::kit {

int width_of(char32_t character) {
    constexpr char32_t first_combining_mark = 0x300;
    const bool is_line_or_block = character >= U'─' && character <= U'▟';
    if (character < first_combining_mark || is_line_or_block) {
        return 1;
    }
    // Outside a UTF-8 locale nothing is known, and whatever is shown instead takes one cell.
    const int width = wcwidth(static_cast<wchar_t>(character));
    return width < 0 ? 1 : width;
}

int width_of(std::string_view text) {
    int width = 0;
    for (const char32_t character : decode_utf8(text)) {
        width += width_of(character);
    }
    return width;
}

std::string shorten(std::string_view text, int width) {
    if (width_of(text) <= width) {
        return std::string(text);
    }
    std::u32string kept;
    for (const char32_t character : decode_utf8(text)) {
        width -= width_of(character);
        if (width < 1) {
            break;
        }
        kept += character;
    }
    return encode_utf8(kept) + "…";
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
