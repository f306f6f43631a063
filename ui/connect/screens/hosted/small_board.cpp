#include "ui/connect/screens/hosted/small_board.hpp"

#include "ui/connect/screens/board/scene.hpp"

namespace arcade::connect {

void draw_small_board(const Board& board, kit::Canvas& canvas, kit::Rect area) {
    // The letters fall outside the area, and are left out.
    draw_scene(canvas,
               {.shape = board.shape(),
                .pitch = {2, 1},
                .origin = area.origin() + kit::Point{1, 0},
                .wall = area},
               {board});
}

}  // namespace arcade::connect
