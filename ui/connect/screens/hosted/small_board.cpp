#include "ui/connect/screens/hosted/small_board.hpp"

#include <algorithm>

#include "ui/connect/screens/board/pieces.hpp"

namespace arcade::connect {

void draw_small_board(const Board& board, kit::Canvas& canvas, kit::Rect area) {
    const kit::Appearance& look = canvas.appearance();
    const kit::Style frame{.foreground = look.style("connect.wall").background,
                           .background = look.style("connect.base").background};
    canvas.fill(area, frame);
    const std::vector<Cell> line = board.winning_cells();
    for (int row = 0; row < board.shape().rows; ++row) {
        for (int column = 0; column < board.shape().columns; ++column) {
            const Cell cell{row, {column}};
            const kit::Point point = area.origin() + kit::Point{2 * column + 1, row};
            const std::optional<Side> side = board.at(cell);
            if (!side) {
                canvas.put(point, U'·', frame);
                continue;
            }
            const Emphasis last = cell == board.last_cell() ? Emphasis::last_move : Emphasis::none;
            draw_chip(canvas, point,
                      {.side = *side,
                       .colour = disc_colour(*side, DiscColour::red),
                       .emphasis = std::ranges::count(line, cell) > 0 ? Emphasis::winning : last},
                      1);
        }
    }
}

}  // namespace arcade::connect
