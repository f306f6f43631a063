#include <gtest/gtest.h>

#include "tests/engine/connect/solver/helpers.hpp"

namespace arcade::connect::solver {
namespace {

std::string refusal_of(Size size, const std::vector<int>& columns) {
    const auto position = Position::from(size, columns);
    return position ? "accepted" : position.error().message;
}

TEST(SolverPosition, TakesBoardsOfUpTo128BitsWithASpareRow) {
    for (const Size size :
         {Size{7, 8}, Size{6, 9}, Size{8, 8}, Size{7, 16}, Size{29, 4}, Size{3, 32}}) {
        EXPECT_TRUE(Position::from(size));
    }
    for (const Size size : {Size{10, 12}, Size{7, 17}, Size{30, 1}, Size{1, 33}, Size{0, 7},
                            Size{6, 0}, Size{-6, -7}, Size{2'147'483'647, 2'147'483'647}}) {
        EXPECT_FALSE(Position::from(size));
    }
}

TEST(SolverShape, FindsTheColumnOfEveryBit) {
    for (int rows = 1; rows <= greatest_size.rows; ++rows) {
        const Shape<WideCells> shape({rows, std::min(128 / (rows + 1), greatest_size.columns)});
        for (int bit = 0; bit < 128; ++bit) {
            ASSERT_EQ(shape.column_of(bit), bit / shape.stride) << rows << " rows";
        }
    }
}

TEST(SolverPosition, NamesTheMoveThatItRefuses) {
    EXPECT_EQ(refusal_of({}, {3, 7}), "Move 2 is in a column that is full or off the board.");
    EXPECT_EQ(refusal_of({}, {-1}), "Move 1 is in a column that is full or off the board.");
    EXPECT_EQ(refusal_of({}, {0, 0, 0, 0, 0, 0, 0}),
              "Move 7 is in a column that is full or off the board.");
    EXPECT_EQ(refusal_of({}, {0, 1, 0, 1, 0, 1, 0}), "The game is over after move 7.");
}

TEST(SolverPosition, SeesWinsAndForcedMoves) {
    const Position must_block = position_of("12121");
    EXPECT_FALSE(must_block.can_win_at_once());
    EXPECT_TRUE(must_block.is_safe(0));
    EXPECT_FALSE(must_block.is_safe(1));

    const Position can_win = must_block.after(1);
    EXPECT_TRUE(can_win.can_win_at_once());
    EXPECT_TRUE(can_win.wins_at_once(0));
    EXPECT_FALSE(can_win.wins_at_once(1));
}

TEST(SolverPosition, SharesItsKeyOnlyWithTranspositionsAndItsMirrorImage) {
    EXPECT_EQ(position_of("1234").key(), position_of("3214").key());
    EXPECT_EQ(position_of("1234").key(), position_of("7654").key());
    EXPECT_NE(position_of("1234").key(), position_of("2134").key());
    EXPECT_EQ(position_of("112", {6, 9}).key(), position_of("998", {6, 9}).key());
    EXPECT_NE(position_of("112", {6, 9}).key(), position_of("997", {6, 9}).key());
    EXPECT_EQ(position_of("112", {7, 9}).key(), position_of("998", {7, 9}).key());
    EXPECT_EQ(position_of("112", {8, 8}).key(), position_of("887", {8, 8}).key());
}

TEST(SolverScore, CountsTheWinnersMoves) {
    EXPECT_EQ(winners_moves(Position{}, 1), 21);
    EXPECT_EQ(winners_moves(position_of("4"), -1), 20);
    EXPECT_EQ(winners_moves(position_of("1"), 2), 20);
    EXPECT_EQ(winners_moves(position_of("3"), 0), 0);
    EXPECT_EQ(score_of_win_in(position_of("121212"), 1), 18);
    EXPECT_EQ(score_of_loss_in(position_of("44553"), 1), -18);
}

TEST(SolverScore, RoundsHalfOfAnOddBoardUpForBothPlayers) {
    EXPECT_EQ(score_of_win_in(position_of("121212", {5, 5}), 1), 10);
    EXPECT_EQ(score_of_win_in(position_of("1212124", {5, 5}), 1), 10);
    EXPECT_EQ(score_of_win_in(position_of("1", {5, 5}), 13), 0);
}

}  // namespace
}  // namespace arcade::connect::solver
