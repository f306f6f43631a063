#include "engine/core/text.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

namespace arcade {
namespace {

constexpr std::array<std::string_view, 8> blanks = {" ",  "\t", "\r",     "\n",
                                                    "\v", "\f", "\u00a0", "\u202f"};

/// An ASCII letter never comes of another, as "k" would of the kelvin sign: it could make a move.
std::string change_case(std::string_view text, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
    std::u32string characters = decode_utf8(text);
    for (char32_t& c : characters) {
        const char32_t changed = change(static_cast<utf8proc_int32_t>(c));
        c = (changed < 0x80) == (c < 0x80) ? changed : c;
    }
    return encode_utf8(characters);
}

}  // namespace

std::string_view trim(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

std::string lower_case(std::string_view text) {
    return change_case(text, utf8proc_tolower);
}

std::string upper_case(std::string_view text) {
    return change_case(text, utf8proc_toupper);
}

std::string capitalised(std::string_view text) {
    const std::string_view first = first_graphemes(text, 1);
    return upper_case(first).append(text.substr(first.size()));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    // find_first_of would search the separators once for each character.
    const bool only_one = separators.size() == 1;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end =
            only_one ? text.find(separators[0], start) : text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 24;
    const std::string_view start = first_graphemes(text, longest);
    return '"' + printable(start) + (start == text ? "\"" : "...\"");
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    const int first = number < 0 ? 1 : 0;
    for (int at = static_cast<int>(digits.size()) - 3; at > first; at -= 3) {
        digits.insert(at, ",");
    }
    return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return with_commas(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace arcade
