#include "engine/connect/board.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/connect/notation.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect {
namespace {

using Line = std::vector<Cell>;

/// Every place for a line, found without the board's own code.
std::vector<Line> all_lines(Shape shape) {
    std::vector<Line> lines;
    const int reach = shape.connect - 1;
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {-1, 1}}) {
        for (int start = 0; start < shape.cells(); ++start) {
            const int row = start / shape.columns;
            const int column = start % shape.columns;
            if (row + down * reach < 0 || row + down * reach >= shape.rows ||
                column + right * reach >= shape.columns) {
                continue;
            }
            Line& line = lines.emplace_back();
            for (int i = 0; i <= reach; ++i) {
                line.push_back({row + down * i, Column{column + right * i}});
            }
        }
    }
    return lines;
}

bool holds(const Board& board, const Line& line, Side side) {
    return std::ranges::all_of(line, [&](Cell cell) { return board.at(cell) == side; });
}

std::set<Cell> scan(const Board& board, const std::vector<Line>& lines, Side side) {
    std::set<Cell> cells;
    for (const Line& line : lines) {
        if (holds(board, line, side)) {
            cells.insert(line.begin(), line.end());
        }
    }
    return cells;
}

std::set<Cell> winning_set(const Board& board) {
    const Line cells = board.winning_cells();
    return {cells.begin(), cells.end()};
}

/// Random play that keeps the other side off the line and ends the game in no other way.
Board play_towards(const Line& line, Side side, Random& random) {
    Board board;
    while (!holds(board, line, side)) {
        std::vector<Column> columns = board.open_columns();
        random.shuffle<Column>(columns);
        const bool moved = std::ranges::any_of(columns, [&](Column column) {
            const bool on_line = std::ranges::count(line, board.landing(column)) > 0;
            if ((on_line && board.to_move() != side) || !board.drop(column)) {
                return false;
            }
            if (board.over() && !holds(board, line, side)) {
                board.take_back();
                return false;
            }
            return true;
        });
        if (!moved) {
            board = Board();
        }
    }
    return board;
}

TEST(Board, EachOfThe69LinesWinsForEitherSide) {
    const std::vector<Line> lines = all_lines({});
    ASSERT_EQ(lines.size(), 69U);
    Random random(Seed{1});
    for (const Line& line : lines) {
        for (const Side side : {Side::o, Side::x}) {
            const Board board = play_towards(line, side, random);
            EXPECT_EQ(board.winner(), side) << format_position(board);
            EXPECT_EQ(winning_set(board), scan(board, lines, side)) << format_position(board);
        }
    }
}

struct Census {
    /// A position's key has nine bits a column: a one, and below it a bit for each piece.
    void visit(std::uint64_t key) {
        if (!seen.insert(key).second) {
            return;
        }
        ++counts[board.move_count()];
        for (int index = 0; index < 7 && board.move_count() < 8; ++index) {
            const std::uint64_t pile = key >> (9 * index) & 0x1ffU;
            const std::uint64_t piece = board.to_move() == Side::x ? 1 : 0;
            if (board.drop(Column{index})) {
                visit(key + ((pile + piece) << (9 * index)));
                board.take_back();
            }
        }
    }

    Board board;
    std::unordered_set<std::uint64_t> seen;
    std::array<int, 9> counts{};
};

TEST(Board, ReachesThePublishedNumberOfPositions) {
    Census census;
    census.visit(0x40201008040201);
    // OEIS A212693.
    EXPECT_EQ(census.counts, (std::array{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275}));
}

RC_GTEST_PROP(Board, AgreesWithAWholeBoardScan, (std::uint64_t seed)) {
    const Shape shape{*rc::gen::inRange(2, 9), *rc::gen::inRange(1, most_rows + 1),
                      *rc::gen::inRange(1, most_columns + 1)};
    RC_PRE(static_cast<bool>(check_shape(shape)));
    const std::vector<Line> lines = all_lines(shape);
    Random random(Seed{seed});
    Board board(shape);
    while (!board.over()) {
        const std::vector<Column> open = board.open_columns();
        const Status dropped = board.drop(open[random.below(static_cast<int>(open.size()))]);
        RC_ASSERT(static_cast<bool>(dropped));
    }
    // Pieces stay put, so a line missed at any earlier move would still be there.
    const Board before = board.after(board.move_count() - 1);
    RC_ASSERT(scan(before, lines, Side::o).empty() && scan(before, lines, Side::x).empty());
    const std::set<Cell> scanned = scan(board, lines, before.to_move());
    RC_ASSERT((winning_set(board) == scanned));
    RC_ASSERT((board.winner() == before.to_move()) == !scanned.empty());
    RC_ASSERT(!scanned.empty() || board.move_count() == shape.cells());
}

TEST(Board, ALongerLineWinsToo) {
    EXPECT_EQ(parse_position("112244553", {})->winning_cells().size(), 5U);
}

TEST(Board, LinesDoNotWrapRoundTheEdge) {
    EXPECT_FALSE(parse_position("6677112", {})->over());
}

TEST(Board, AFullBoardWithoutALineIsATie) {
    const Board board = *parse_position("121212212121343434434343565656656565777777", {});
    EXPECT_TRUE(board.over());
    EXPECT_EQ(board.winner(), std::nullopt);
}

TEST(Board, ALineMadeWithTheLastCellIsAWin) {
    EXPECT_EQ(parse_position("132", {2, 1, 3})->winner(), Side::o);
}

TEST(Board, PiecesStackFromTheBottomRow) {
    const Board board = *parse_position("44", {});
    EXPECT_EQ(board.at({5, Column{3}}), Side::o);
    EXPECT_EQ(board.last_cell(), (Cell{4, Column{3}}));
    EXPECT_EQ(board.landing(Column{3}), (Cell{3, Column{3}}));
    EXPECT_EQ(board.after(1), *parse_position("4", {}));
}

TEST(Board, ARefusedDropSaysWhyAndChangesNothing) {
    const Board before = *parse_position("111111", {});
    Board board = before;
    EXPECT_EQ(board.drop(Column{0}).error().message, "Column A is full.");
    for (const int index : {-1, 7, 26}) {
        EXPECT_EQ(board.drop(Column{index}).error().message,
                  "There is no such column: they run from A to G.");
    }
    EXPECT_EQ(board, before);
    EXPECT_EQ(parse_position("1212121", {})->drop(Column{4}).error().message,
              "The game is already over.");
}

TEST(Board, ShapesHaveLimits) {
    for (const Shape shape : {Shape{2, 1, 2}, {2, 2, 1}, {26, 20, 26}, {7, 6, 7}}) {
        EXPECT_TRUE(check_shape(shape));
    }
    for (const Shape shape :
         {Shape{1, 6, 7}, {8, 6, 7}, {4, 0, 7}, {4, 21, 7}, {4, 6, 0}, {4, 6, 27}, {4, -1, 7}}) {
        EXPECT_FALSE(check_shape(shape));
    }
}

}  // namespace
}  // namespace arcade::connect
