#include "ui/connect/board/scene.hpp"

#include <gtest/gtest.h>

#include "engine/connect/notation.hpp"

namespace arcade::connect {
namespace {

std::string picture_of(const Scene& scene, kit::Size size, kit::Abilities abilities = {}) {
    const kit::Look look("classic", abilities);
    kit::Canvas canvas(size, look);
    draw_scene(canvas, fit_board(canvas.bounds(), scene.board.shape()), scene);
    return "\n" + canvas.picture();
}

TEST(ConnectScene, DiscsAreRoundAndMarked) {
    const Board board = *parse_position("221", {3, 2, 3});
    EXPECT_EQ(picture_of({.board = board, .aim = Column{2}}, {21, 10}), R"(
              ▂▅▆▅▂
                X
              ▆▃▂▃▆
  ▂▅▆▅▂ ▂▅▆▅▂ ▂▅▆▅▂
          X
  ▆▃▂▃▆ ▆▃▂▃▆ ▆▃▂▃▆
  ▂▅▆▅▂ ▂▅▆▅▂ ▂▅▆▅▂
   [O]    O     •
  ▆▃▂▃▆ ▆▃▂▃▆ ▆▃▂▃▆
    A     B     C
)");
}

TEST(ConnectScene, ADiscFallsBehindTheFrame) {
    const Board board = *parse_position("2", {3, 2, 3});
    EXPECT_EQ(picture_of({.board = board, .since_drop = 195}, {21, 10}), R"(



  ▂▅▆▅▂ ▂▅▆▅▂ ▂▅▆▅▂
        ▅   ▅
  ▆▃▂▃▆ ▆▃▂▃▆ ▆▃▂▃▆
  ▂▅▆▅▂ ▂▅▆▅▂ ▂▅▆▅▂

  ▆▃▂▃▆ ▆▃▂▃▆ ▆▃▂▃▆
    A     B     C
)");
}

TEST(ConnectScene, ADiscSpeedsUpAndBouncesOnce) {
    const Board board = *parse_position("4", {});
    std::vector<int> rows;
    for (kit::Millis time = 0; time <= drop_time(board); time += 50) {
        const std::string picture = picture_of({.board = board, .since_drop = time}, {45, 22},
                                               {.glyphs = kit::Glyphs::ascii});
        rows.push_back(
            static_cast<int>(std::ranges::count(picture.substr(1, picture.find('O')), '\n')));
    }
    EXPECT_EQ(rows, (std::vector{1, 2, 4, 7, 13, 19, 18, 19}));
}

TEST(ConnectScene, TheWinningLineShowsWithoutColourOrUnicode) {
    const Board board = *parse_position("11223", {3, 2, 3});
    EXPECT_EQ(picture_of({.board = board}, {21, 10}, {kit::Colours::none, kit::Glyphs::ascii}), R"(



 |.###.|.###.|     |
 |# X #|# X #|  .  |
 |'###'|'###'|     |
 | *** | *** | *** |
 |* O *|* O *|* O *|
 | *** | *** | *** |
----A-----B-----C----
)");
}

TEST(ConnectLayout, EveryBoardFitsItsLeastRoom) {
    for (int rows = 1; rows <= most_rows; ++rows) {
        for (int columns = 1; columns <= most_columns; ++columns) {
            const Shape shape{2, rows, columns};
            const kit::Rect area{0, 0, room_for(shape).width, room_for(shape).height};
            const BoardLayout board = lay_out(area, shape).board;
            const kit::Rect used = board.frame().inset(0, -1);
            EXPECT_EQ(used.overlap(board.wall).overlap(area), used) << rows << 'x' << columns;
        }
    }
}

TEST(ConnectLayout, LargerTerminalsGetLargerDiscs) {
    EXPECT_EQ(lay_out({0, 0, 40, 14}, {}).board.disc_width, 3);
    EXPECT_EQ(lay_out({0, 0, 80, 22}, {}).board.disc_width, 5);
    EXPECT_EQ(lay_out({0, 0, 200, 58}, {}).board.disc_width, 15);
}

TEST(ConnectLayout, AResultBoxAvoidsTheWinningLine) {
    for (const char* moves : {"1212121", "7676767", "4455667", "12233434464"}) {
        const Board board = *parse_position(moves, {});
        for (const kit::Rect area : {kit::Rect{0, 1, 40, 14}, kit::Rect{0, 1, 80, 22}}) {
            const kit::Rect box = place_beside(board, area, {25, 4});
            for (const Cell cell : board.winning_cells()) {
                EXPECT_FALSE(box.contains(lay_out(area, {}).board.centre(cell))) << moves;
            }
        }
    }
}

}  // namespace
}  // namespace arcade::connect
