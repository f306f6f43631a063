#include "engine/connect/grid.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "engine/connect/notation.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect {
namespace {

using testing::HasSubstr;

Grid grid_of_board(const Board& board) {
    Grid grid{board.shape()};
    for (int at = 0; at < board.shape().cells(); ++at) {
        grid.cells.push_back(board.at({at / grid.shape.columns, {at % grid.shape.columns}}));
    }
    return grid;
}

/// What some text is read as: its cells along the rows, or the refusal.
std::string cells_read_from(std::string_view text, Shape shape = {}) {
    const Result<Board> board = parse_position(text, shape);
    if (!board) {
        return board.error().message;
    }
    std::string cells;
    for (const std::optional<Side> disc : grid_of_board(*board).cells) {
        cells += disc ? static_cast<char>('1' + static_cast<int>(*disc)) : '0';
    }
    return cells;
}

/// The usual board's cells, given its lowest rows.
std::string with_empty_top(const std::string& rows) {
    return std::string(42 - rows.size(), '0') + rows;
}

std::string each_cell_as(std::string_view cells, const std::map<char, std::string>& spellings) {
    std::string text;
    for (const char cell : cells) {
        text += spellings.at(cell);
    }
    return text;
}

TEST(Grid, IsReadInKagglesForm) {
    const std::string cells = with_empty_top(
        "0002000"
        "0021100");
    ASSERT_EQ(cells_read_from("4453"), cells);
    std::string rows = "[";
    for (int row = 0; row < 6; ++row) {
        rows += "[" +
                each_cell_as(cells.substr(row * 7, 7), {{'0', "0. "}, {'1', "1. "}, {'2', "2. "}}) +
                "]\n";
    }
    for (const std::string& text :
         {cells, "[" + each_cell_as(cells, {{'0', "0, "}, {'1', "1, "}, {'2', "2, "}}) + "] # mine",
          each_cell_as(cells, {{'0', "0.0\t"}, {'1', "1.0\t"}, {'2', "-1.0\t"}}), rows + "]"}) {
        EXPECT_EQ(cells_read_from(text), cells) << text;
    }
}

TEST(Grid, IsReadInTheUciForm) {
    const std::string cells = "bbbbbbbbbbbbobbbbbxobbbbxbbbbbbbbbbbbbbbbb";
    const std::string spread = each_cell_as(cells, {{'b', "b,"}, {'x', "X,"}, {'o', "o,"}});
    for (const std::string& text : {cells, cells + "loss", spread, spread + "\"Draw\""}) {
        EXPECT_EQ(cells_read_from(text), cells_read_from("4453")) << text;
    }
}

TEST(Grid, InAnotherFormIsNotGuessedAt) {
    const std::string cells = with_empty_top("0001000");
    std::string in_columns;
    for (int column = 0; column < 7; ++column) {
        in_columns += "[" + cells.substr(column * 6, 6) + "]";
    }
    for (const std::string& text :
         {cells.substr(1), cells + "0", in_columns, with_empty_top("2011").substr(1) + "-1",
          "b" + cells.substr(1)}) {
        EXPECT_THAT(cells_read_from(text), HasSubstr("looks like a grid")) << text;
    }
    EXPECT_THAT(cells_read_from(cells + ",1"), HasSubstr("\"1\" follows the grid's 42 cells"));
}

TEST(Grid, ThatNoGameReachesIsRefusedWithTheCause) {
    const std::vector<std::pair<std::string, std::string>> refusals = {
        {"0001000"
         "0000000",
         "nothing holds up the disc at d2"},
        {"1100000", "the opener has 2 discs, and the other player 0"},
        {"0002000", "the opener has 0 discs, and the other player 1"},
        {"2222000"
         "1111000",
         "both players"},
        {"2220000"
         "1111002",
         "the loser has moved after"},
        {"0010000"
         "2212000"
         "1111022",
         "play has gone on"},
        {"0001000"
         "0002000",
         "in no order"}};
    for (const auto& [rows, cause] : refusals) {
        EXPECT_THAT(cells_read_from(with_empty_top(rows)), HasSubstr(cause)) << rows;
    }
}

TEST(Grid, GivesWayToAListOfMovesOnANarrowBoard) {
    EXPECT_EQ(format_position(*parse_position("12", {2, 1, 2})), "12");
    EXPECT_EQ(format_position(*parse_position("21", {2, 1, 2})), "21");
    EXPECT_EQ(format_position(*parse_position("01", {2, 1, 2})), "2");
}

void add_every_grid(Board& board, std::set<std::vector<std::optional<Side>>>& grids) {
    if (!grids.insert(grid_of_board(board).cells).second) {
        return;
    }
    for (const Column column : board.open_columns()) {
        if (board.drop(column)) {
            add_every_grid(board, grids);
            board.take_back();
        }
    }
}

TEST(Grid, IsReachedJustWhenSomeGameEndsOnIt) {
    const Shape shape{3, 3, 3};
    Board empty(shape);
    std::set<std::vector<std::optional<Side>>> reachable;
    add_every_grid(empty, reachable);
    for (int code = 0; code < 19'683; ++code) {
        Grid grid{shape};
        for (int rest = code; std::ssize(grid.cells) < shape.cells(); rest /= 3) {
            grid.cells.push_back(rest % 3 == 0 ? std::nullopt
                                               : std::optional(static_cast<Side>(rest % 3 - 1)));
        }
        const Result<Board> game = game_reaching(grid);
        ASSERT_EQ(static_cast<bool>(game), reachable.contains(grid.cells)) << code;
        ASSERT_TRUE(!game || grid_of_board(*game).cells == grid.cells) << code;
    }
}

TEST(Grid, OfAnyRandomGameIsReached) {
    Random random{Seed{3}};
    for (const Shape shape : {Shape{}, Shape{7, 6, 7}, Shape{5, 9, 12}, Shape{26, 20, 26}}) {
        for (int game = 0; game < 8'000 / shape.cells(); ++game) {
            Board board(shape);
            for (int left = random.below(shape.cells() * 2); left > 0 && !board.over(); --left) {
                ASSERT_TRUE(board.drop(random.pick(board.open_columns())));
            }
            const Result<Board> found = game_reaching(grid_of_board(board));
            ASSERT_TRUE(found) << format_position(board) << ": " << found.error().message;
            EXPECT_EQ(grid_of_board(*found).cells, grid_of_board(board).cells);
            EXPECT_EQ(found->winner(), board.winner());
        }
    }
}

}  // namespace
}  // namespace arcade::connect
