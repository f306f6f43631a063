#pragma once

#include "engine/connect/board.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::connect {

[[nodiscard]] constexpr kit::Size small_board_size(Shape shape) {
    return {2 * shape.columns + 1, shape.rows};
}

/// A cell is a glyph and a gap. The last disc, or a winning line, stands out.
void draw_small_board(const Board& board, kit::Canvas& canvas, kit::Rect area);

}  // namespace arcade::connect
