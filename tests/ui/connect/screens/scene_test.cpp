#include "ui/connect/screens/board/scene.hpp"

#include <gtest/gtest.h>

#include "engine/connect/notation.hpp"
#include "ui/connect/screens/board/portrait.hpp"
#include "ui/connect/screens/board/scoreboard.hpp"
#include "ui/connect/screens/board_notes.hpp"
#include "ui/kit/lettering.hpp"

namespace arcade::connect {
namespace {

std::string picture_of(const Scene& scene, kit::Size size, kit::Abilities abilities = {},
                       bool marks = false) {
    const kit::Appearance appearance("classic", abilities, marks);
    kit::Canvas canvas(size, appearance);
    draw_scene(canvas, fit_board(canvas.bounds(), scene.board.shape()), scene);
    return "\n" + canvas.picture();
}

TEST(ConnectScene, DiscsAreCleanWithADotOnTheLast) {
    const Board board = *parse_position("221", {3, 2, 3});
    EXPECT_EQ(picture_of({.board = board, .numbered = true}, {15, 7}), R"(


  ▂▄▂ ▂▄▂ ▂▄▂
2 ▂ ▂ ▂ ▂ ▂ ▂
  ▂▄▂ ▂▄▂ ▂▄▂
1 ▂•▂ ▂ ▂ ▂ ▂
   A   B   C
)");
}

TEST(ConnectScene, EstimatesNeverTouch) {
    const Board board({4, 7, 9});
    Chances chances;
    for (int index = 0; index < 9; ++index) {
        chances[Column{index}] = 48;
    }
    const kit::Appearance appearance;
    for (const auto& [width, shown] :
         {std::pair{19, "4 4 4"}, {29, "48 48 48"}, {37, "~48 ~48"}, {57, "~48%  ~48%"}}) {
        kit::Canvas canvas({width, 25}, appearance);
        draw_values(canvas, fit_board(canvas.bounds(), board.shape()), {board}, ColumnValues(board),
                    chances, std::nullopt, false);
        EXPECT_NE(canvas.picture().find(shown), std::string::npos) << canvas.picture();
    }
}

TEST(ConnectScene, DotsKeepTheirColourBesideAWinningLine) {
    const Board board = *parse_position("abababa", {});
    const kit::Appearance appearance;
    kit::Canvas canvas({23, 8}, appearance);
    const BoardLayout layout = fit_board(canvas.bounds(), board.shape());
    draw_scene(canvas, layout, {board});
    EXPECT_EQ(canvas.at(layout.centre({5, Column{1}})).style.foreground,
              appearance.style("connect.black").background);
}

TEST(ConnectScene, MarksReturnWhereHueWillNotDo) {
    const kit::Abilities basic{kit::Colours::basic};
    EXPECT_EQ(side_names({}, {}, DiscColour::red).of(Side::x), "Yellow");
    EXPECT_EQ(side_names({.theme = "classic"}, basic, DiscColour::black).of(Side::o), "Black");
    for (const auto& [settings, terminal] :
         {std::pair{kit::Settings{.theme = "high-contrast"}, kit::Abilities{}},
          {{.ascii = true}, {}},
          {{.colour = false}, {}},
          {{.marks = true}, {}},
          {{}, {kit::Colours::none}},
          {{}, {.glyphs = kit::Glyphs::console}}}) {
        EXPECT_TRUE(settings.appearance(terminal).marks());
        EXPECT_EQ(side_names(settings, terminal, DiscColour::red).of(Side::x), "X");
    }
}

TEST(ConnectScene, DiscsAreRoundAndMarkedOnRequest) {
    const Board board = *parse_position("221", {3, 2, 3});
    EXPECT_EQ(picture_of({.board = board, .aim = Column{2}}, {21, 10}, {}, true), R"(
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

TEST(ConnectScene, TheLastMoveIsMarkedOnASmallBoard) {
    const Board board = *parse_position("12", {3, 2, 3});
    EXPECT_EQ(picture_of({.board = board}, {11, 4}), "\n\n  ·  ·  ·\n  ●  ◉  ·\n  A  B  C\n");
    EXPECT_NE(picture_of({.board = board}, {11, 4}, {}, true).find(" O [X] ·"), std::string::npos);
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

TEST(ConnectScene, ALargeWaitingDiscIsClearOfTheBoard) {
    const kit::Appearance appearance;
    const Board board;
    for (const kit::Size size : {kit::Size{120, 38}, {200, 58}}) {
        kit::Canvas canvas(size, appearance);
        const BoardLayout layout = lay_out(canvas.bounds(), {}).board;
        draw_scene(canvas, layout, {.board = board, .aim = Column{3}});
        // The lowest three quarters of the cell are wall.
        EXPECT_EQ(canvas.at({layout.centre({0, Column{3}}).x, layout.frame().y - 1}).glyph, U'▆');
    }
}

TEST(Clocks, AreInLargeFiguresAndInWords) {
    const kit::Appearance appearance;
    Players players = players_on(Board(), "ada", "bo");
    players.of(Side::o).clock = 600'000;
    players.of(Side::x).clock = 71'000;
    for (const auto& [size, figure_rows] :
         {std::pair{kit::Size{27, 20}, 3}, {{40, 36}, 3}, {{58, 56}, 5}}) {
        kit::Canvas canvas(size, appearance);
        draw_clocks(canvas, canvas.bounds(), players);
        int rows = 0;
        for (int y = 0; y < size.height; ++y) {
            const bool is_drawn_on =
                std::ranges::any_of(canvas.row(y).last(size.width / 2), [](kit::Cell cell) {
                    return cell.glyph == U'▀' || cell.glyph == U'▄' ||
                           cell.style.background != kit::Colour::standard;
                });
            rows += is_drawn_on ? 1 : 0;
        }
        EXPECT_EQ(rows, 2 * figure_rows) << canvas.picture();
        EXPECT_EQ(kit::lettering_size(appearance, "1:11", 1),
                  kit::lettering_size(appearance, "2:48", 1));
        EXPECT_NE(canvas.picture().find("to move, 10:00"), std::string::npos);
    }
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

TEST(ConnectLayout, InATallWindowTheBoardTakesTheWidth) {
    const Layout layout = lay_out({0, 0, 50, 28}, {}, least_rows_below);
    EXPECT_TRUE(layout.panel_below());
    EXPECT_EQ(layout.board.frame().width, 45);
}

TEST(Portraits, EveryOpponentLooksDifferentInEveryMood) {
    for (const kit::Glyphs glyphs : {kit::Glyphs::unicode, kit::Glyphs::ascii}) {
        const kit::Appearance appearance("arcade", {.glyphs = glyphs});
        std::vector<std::vector<kit::Cell>> seen;
        for (const Level level : all_levels) {
            for (const Mood mood : {Mood::calm, Mood::thinking, Mood::pleased, Mood::startled,
                                    Mood::happy, Mood::sad}) {
                kit::Canvas canvas(portrait_size, appearance);
                draw_portrait(canvas, canvas.bounds(), level, mood);
                std::vector<kit::Cell> cells;
                for (int y = 0; y < portrait_size.height; ++y) {
                    cells.insert(cells.end(), canvas.row(y).begin(), canvas.row(y).end());
                }
                EXPECT_EQ(std::ranges::count(seen, cells), 0) << remark_of(level, mood);
                seen.push_back(std::move(cells));
            }
        }
    }
}

TEST(Portraits, StayWithinAPlaceThatIsARowShort) {
    const kit::Appearance appearance;
    for (const Level level : all_levels) {
        kit::Canvas canvas(portrait_size, appearance);
        draw_portrait(canvas, canvas.bounds().top_rows(portrait_size.height - 1), level, Mood::sad);
        EXPECT_EQ(std::ranges::count(canvas.row(portrait_size.height - 1), kit::Cell{}),
                  portrait_size.width);
    }
}

TEST(Portraits, ReactToBlocksAndResults) {
    const auto mood_after = [](const char* moves) {
        return mood_on(*parse_position(moves, {}), Side::x);
    };
    EXPECT_EQ(mood_after("12"), Mood::calm);
    EXPECT_EQ(mood_after("121211"), Mood::startled);
    EXPECT_EQ(mood_after("12123227"), Mood::pleased);
    EXPECT_EQ(mood_after("1212121"), Mood::sad);
}

TEST(ConnectLayout, DiscsAreDrawnUpToNineByEightAndOnAPhone) {
    const auto disc_rows = [](kit::Size window, Shape shape) {
        return lay_out({0, 1, window.width, window.height - 2}, shape, least_rows_below)
            .board.pitch.height;
    };
    for (int rows = 4; rows <= 8; ++rows) {
        for (int columns = 4; columns <= 9; ++columns) {
            EXPECT_GE(disc_rows({80, 24}, {4, rows, columns}), 2) << columns << 'x' << rows;
            EXPECT_GE(lay_out_with_words({0, 1, 80, 22}, {4, rows, columns}).board.pitch.height, 2);
        }
    }
    EXPECT_EQ(disc_rows({40, 16}, {}), 2);
    EXPECT_EQ(disc_rows({50, 25}, {}), 2);
    EXPECT_EQ(lay_out_with_words({0, 1, 50, 23}, {}).board.pitch.height, 2);
    // A line of news under the header does not shrink the board.
    EXPECT_EQ(disc_rows({80, 23}, {}), 3);
}

}  // namespace
}  // namespace arcade::connect
