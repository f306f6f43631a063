#pragma once

#include <cstdint>

namespace arcade::kit {

/// An index into xterm's 256 colours, or one of the two named here.
enum class Colour : std::int16_t {
    /// Whatever is already there shows through.
    clear = -2,
    /// The terminal's own foreground or background.
    standard = -1,
};

struct Style {
    Colour foreground = Colour::standard;
    Colour background = Colour::clear;
    bool bold = false;
    bool reverse = false;
    bool underline = false;

    [[nodiscard]] constexpr Style on(Colour colour) const {
        return {foreground, colour, bold, reverse, underline};
    }

    bool operator==(const Style&) const = default;
};

struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;
};

/// What xterm shows for a numbered colour.
[[nodiscard]] Rgb to_rgb(Colour colour);

/// The closest in hue of the eight colours that every colour terminal has.
[[nodiscard]] Colour to_basic(Colour colour);

}  // namespace arcade::kit
