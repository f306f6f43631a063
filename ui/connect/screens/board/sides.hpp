#pragma once

#include <string>
#include <string_view>

#include "engine/connect/game.hpp"
#include "engine/connect/side_names.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/settings.hpp"

// How the screens tell the two sides apart: by colour and, where the discs have marks, by letter.

namespace arcade::connect {

/// What a theme makes of a disc's colour: black is "Yellow" in the arcade theme.
[[nodiscard]] std::string colour_name(DiscColour colour, std::string_view theme);

/// What the board shows the sides as.
[[nodiscard]] SideNames side_names(const kit::Settings& settings, kit::Abilities terminal,
                                   DiscColour opener_colour);

/// The theme's role for text in a disc's colour.
[[nodiscard]] std::string_view label_role(DiscColour colour);

/// A side in one cell, beside a name or a figure: its letter, or a dot of its colour. Returns the
/// point after it.
kit::Point draw_side(kit::Canvas& canvas, kit::Point point, Side side, DiscColour opener_colour);

}  // namespace arcade::connect
