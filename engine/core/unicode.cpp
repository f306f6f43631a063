#include "engine/core/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

namespace arcade {
namespace {

constexpr utf8proc_int32_t replacement_character = 0xfffd;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

const utf8proc_property_t& properties_of(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

/// Removes one character from the front of the text, or one byte if that is not valid UTF-8.
utf8proc_int32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = static_cast<unsigned char>(text.front());
    if (character < 0x80) {
        text.remove_prefix(1);
        return character;
    }
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? character : replacement_character;
}

/// Persian and the scripts of India are spelt with these.
bool is_joiner(char32_t character) {
    return character == 0x200c || character == 0x200d;
}

}  // namespace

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
    for (const char32_t character : text) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length =
            utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
        encoded.append(reinterpret_cast<const char*>(bytes.data()), length);
    }
    return encoded;
}

std::string_view first_graphemes(std::string_view text, std::size_t count) {
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t start = text.size() - rest.size();
        const utf8proc_int32_t character = take_character(rest);
        const bool breaks =
            start == 0 || utf8proc_grapheme_break_stateful(previous, character, &state);
        if (breaks && count-- == 0) {
            return text.substr(0, start);
        }
        previous = character;
    }
    return text;
}

std::vector<std::string_view> graphemes(std::string_view text) {
    std::vector<std::string_view> found;
    while (!text.empty()) {
        text.remove_prefix(found.emplace_back(first_graphemes(text, 1)).size());
    }
    return found;
}

int width_of(char32_t character) {
    // ASCII, lines and blocks make up nearly every cell of a frame.
    if (character < 0x80 || (character >= U'─' && character <= U'▟')) {
        return 1;
    }
    const utf8proc_property_t& properties = properties_of(character);
    // Terminals draw a Korean syllable's vowel and last consonant inside its first letter.
    if (properties.boundclass == UTF8PROC_BOUNDCLASS_V ||
        properties.boundclass == UTF8PROC_BOUNDCLASS_T) {
        return 0;
    }
    // They give a spacing mark a cell, and what is not printable is shown as '?'.
    const bool takes_one = properties.category == UTF8PROC_CATEGORY_MC || !is_printable(character);
    return takes_one ? 1 : static_cast<int>(properties.charwidth);
}

int width_of(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        width += width_of(take_character(text));
    }
    return width;
}

bool is_printable(char32_t character) {
    switch (properties_of(character).category) {
        case UTF8PROC_CATEGORY_CC:
        case UTF8PROC_CATEGORY_CF:
        case UTF8PROC_CATEGORY_ZL:
        case UTF8PROC_CATEGORY_ZP:
            return is_joiner(character);
        default:
            return character != replacement_character;
    }
}

bool is_invisible(char32_t character) {
    return properties_of(character).ignorable != 0;
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
        return std::string(text);
    }
    std::u32string kept;
    std::size_t marks = 0;
    for (const char32_t character : decode_utf8(text)) {
        const bool is_mark = width_of(character) == 0;
        const bool stray =
            is_mark && (kept.empty() || (is_joiner(character) && kept.back() < 0x80));
        marks = is_mark && !stray ? marks + 1 : 0;
        if (marks <= most_marks) {
            kept += is_printable(character) && !stray ? character : U'?';
        }
    }
    return encode_utf8(kept);
}

std::string to_nfc(std::string_view text) {
    const std::string valid = encode_utf8(decode_utf8(text));
    utf8proc_uint8_t* bytes = nullptr;
    const auto length =
        utf8proc_map(bytes_of(valid), std::ssize(valid), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    if (length < 0) {
        throw std::bad_alloc();
    }
    return {bytes, bytes + length};
}

}  // namespace arcade
