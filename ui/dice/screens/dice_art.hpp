#pragma once

#include "engine/dice/call.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/motion.hpp"

namespace arcade::dice {

inline constexpr kit::Millis roll_time = 900;

/// Two dice, as large as the area allows, that long after they were thrown. The faces that show
/// on the way are a fixed sequence: they never come from the game's generator.
void draw_dice(kit::Canvas& canvas, kit::Rect area, Roll roll, kit::Millis elapsed = roll_time);

inline constexpr int chip_width = 7;

/// A stack whose lowest chip starts in that cell. It needs Look::pixels().
void draw_chips(kit::Canvas& canvas, kit::Point foot, int count);

/// Two dice on the cloth, for the home and set-up screens.
void draw_picture(kit::Canvas& canvas, kit::Rect area);

}  // namespace arcade::dice
