#pragma once

#include <string>

#include "engine/connect/game.hpp"
#include "engine/connect/tutor/review.hpp"
#include "ui/connect/board/layout.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::connect {

/// Where a review's parts go. Those for which there is no room are empty.
struct ReviewLayout {
    BoardLayout board;
    kit::Rect graph;
    kit::Rect words;
    kit::Rect list;
};

[[nodiscard]] ReviewLayout lay_out_review(kit::Rect area, Shape shape);

/// A bar for each position: up when O wins and down when X does, and taller as the end nears.
/// Mistakes are marked on the axis, and the position after `step` moves beneath.
void draw_standings(kit::Canvas& canvas, kit::Rect area, const Review& review,
                    const Options& options, int step);

/// The mistakes, with a mark on the one that led to the position after `step` moves.
void draw_mistakes(kit::Canvas& canvas, kit::Rect area, const Review& review,
                   const Options& options, int step);

/// "threw away a win", "allowed a forced win".
[[nodiscard]] std::string fault_of(const Mistake& mistake);

/// "O can win in 7.", "Best play draws."
[[nodiscard]] std::string prospects(const Standing& standing);

}  // namespace arcade::connect
