#pragma once

#include <string>
#include <string_view>

#include "engine/connect/progress/ladder_progress.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::connect {

/// The chosen opponent's portrait, with the ten rungs beside it, in at least 30x11.
void draw_ladder(kit::Canvas& canvas, kit::Rect area, const LadderProgress& progress, Level chosen);

inline constexpr kit::Size staircase_size{170, 48};

/// Every opponent on a step of its own, for an area of at least `staircase_size`.
void draw_staircase(kit::Canvas& canvas, kit::Rect area, const LadderProgress& progress,
                    Level chosen);

}  // namespace arcade::connect
