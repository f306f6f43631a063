#include "ui/kit/keyboard_layout.hpp"

#include <array>
#include <string>
#include <string_view>

#include "engine/core/text.hpp"

namespace arcade::kit {
namespace {

std::optional<Key> key_in_place(char32_t character, std::u32string_view layout,
                                std::u32string_view latin) {
    const std::size_t place = layout.find(character);
    return place == std::u32string_view::npos ? std::nullopt : std::optional(key(latin[place]));
}

}  // namespace

std::optional<Key> latin_letter_at(Key pressed) {
    // A space is a key that sends no letter.
    constexpr std::array<std::u32string_view, 4> layouts{
        U"йцукенгшщзфывапролдячсмить",
        U"        ў  і",  // Belarusian and Ukrainian
        U" ςερτυθιοπασδφγηξκλζχψωβνμ",
        U"  \u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2\u05db\u05e2"
        U"\u05d9\u05d7\u05dc\u05da\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6"};
    if (!is_non_latin(pressed)) {
        return std::nullopt;
    }
    const char32_t letter =
        decode_utf8(lower_case(encode_utf8(std::u32string(1, character_of(pressed))))).front();
    for (const std::u32string_view layout : layouts) {
        if (const auto found = key_in_place(letter, layout, U"qwertyuiopasdfghjklzxcvbnm")) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Key> french_digit_at(Key pressed) {
    // Belgium's 6 and 8 differ from France's.
    return key_in_place(character_of(pressed), U"&é\"'(-è_çà§!", U"123456789068");
}

bool is_non_latin(Key pressed) {
    const char32_t c = character_of(pressed);
    return (c >= 0x370 && c < 0x1e00) || (c >= 0x3000 && c < 0xd800);
}

std::optional<Key> vi_arrow(Key pressed) {
    constexpr std::array arrows{Key::left, Key::down, Key::up, Key::right};
    const std::size_t index = std::u32string_view(U"hjkl").find(character_of(pressed));
    return index < arrows.size() ? std::optional(arrows[index]) : std::nullopt;
}

}  // namespace arcade::kit
