#pragma once

namespace arcade::control {

/// A typed character by its code point, or one of the keys named here.
// NOLINTNEXTLINE(readability-enum-initial-value): the named keys follow the last code point
enum class Key : char32_t {
    space = U' ',
    enter = 0x110000,
    escape,
    tab,
    backspace,
    up,
    down,
    left,
    right,
    home,
    end,
    page_up,
    page_down,
    /// In a binding, stands for every typed character.
    any_character,
};

[[nodiscard]] constexpr Key key(char32_t character) {
    return static_cast<Key>(character);
}

[[nodiscard]] constexpr bool is_character(Key pressed) {
    return pressed < Key::enter;
}

[[nodiscard]] constexpr char32_t character_of(Key pressed) {
    return static_cast<char32_t>(pressed);
}

/// Bindings name letters in lower case, and match either.
[[nodiscard]] constexpr Key unshifted(Key pressed) {
    const char32_t c = character_of(pressed);
    return c >= U'A' && c <= U'Z' ? key(c - U'A' + U'a') : pressed;
}

/// -1 for the keys that go left or up, and 1 for the others.
[[nodiscard]] constexpr int direction_of(Key pressed) {
    return pressed == Key::left || pressed == Key::up || pressed == Key::page_up ? -1 : 1;
}

}  // namespace arcade::control
