#include "engine/core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace arcade {
namespace {

constexpr char32_t replacement_character = 0xfffd;

constexpr std::array<std::string_view, 8> blanks = {" ",  "\t", "\r",     "\n",
                                                    "\v", "\f", "\u00a0", "\u202f"};

std::string shift_letters(std::string_view text, char from, char to) {
    std::string shifted(text);
    for (char& c : shifted) {
        if (c >= from && c < from + 26) {
            c = static_cast<char>(c - from + to);
        }
    }
    return shifted;
}

/// Removes one character from the front of the text, or one byte if that is not valid UTF-8.
char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    const std::string_view bytes = text.substr(0, length);
    text.remove_prefix(1);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4 || bytes.size() < length) {
        return replacement_character;
    }
    char32_t code = lead & (0x7fU >> length);
    for (const char byte : bytes.substr(1)) {
        if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80U) {
            return replacement_character;
        }
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    constexpr std::array<char32_t, 5> smallest = {0, 0, 0x80, 0x800, 0x10000};
    if (code < smallest[length] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) {
        return replacement_character;
    }
    text.remove_prefix(length - 1);
    return code;
}

bool is_unprintable(char32_t c) {
    const bool reorders_text = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || reorders_text || c == replacement_character;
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
    return shift_letters(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
    return shift_letters(text, 'a', 'A');
}

std::string capitalised(std::string_view text) {
    return text.empty() ? std::string() : upper_case(text.substr(0, 1)).append(text.substr(1));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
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

std::u32string decode_utf8(std::string_view text) {
    std::u32string decoded;
    decoded.reserve(text.size());
    while (!text.empty()) {
        decoded.push_back(take_character(text));
    }
    return decoded;
}

std::string encode_utf8(std::u32string_view text) {
    std::string encoded;
    for (const char32_t c : text) {
        if (c < 0x80) {
            encoded.push_back(static_cast<char>(c));
            continue;
        }
        unsigned tail = 1U + (c >= 0x800 ? 1U : 0U) + (c >= 0x10000 ? 1U : 0U);
        encoded.push_back(static_cast<char>((0xff80U >> tail) | (c >> (6 * tail))));
        while (tail-- > 0) {
            encoded.push_back(static_cast<char>(0x80U | ((c >> (6 * tail)) & 0x3fU)));
        }
    }
    return encoded;
}

std::string printable(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    std::ranges::replace_if(characters, is_unprintable, U'?');
    return encode_utf8(characters);
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 24;
    const std::u32string characters = decode_utf8(text);
    return '"' + printable(encode_utf8(characters.substr(0, longest))) +
           (characters.size() > longest ? "...\"" : "\"");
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
