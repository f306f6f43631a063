#pragma once

#include "engine/connect/tutor/review_text.hpp"
#include "ui/connect/screens/board/layout.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::connect {

/// Where a review's parts go. Those for which there is no room are empty.
struct ReviewLayout {
    BoardLayout board;
    kit::Rect graph;
    kit::Rect summary;
    kit::Rect words;
    kit::Rect list;
};

[[nodiscard]] ReviewLayout lay_out_review(kit::Rect area, Shape shape);

/// A bar for each position: up when O wins and down when X does, and taller as the end nears.
/// Notable turns are marked on the axis, and the position after `step` moves beneath.
void draw_evaluations(kit::Canvas& canvas, kit::Rect area, const Review& review,
                      const ReviewedGame& game, int step);

/// Each side's accuracy, and the turning point.
void draw_summary(kit::Canvas& canvas, kit::Rect area, const Review& review,
                  const ReviewedGame& game);

/// The notable turns, with a mark on the one that led to the position after `step` moves.
void draw_mistakes(kit::Canvas& canvas, kit::Rect area, const Review& review,
                   const ReviewedGame& game, int step);

}  // namespace arcade::connect
