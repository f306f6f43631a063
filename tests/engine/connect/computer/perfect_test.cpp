#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect {
namespace {

solver::Position to_position(const Board& board) {
    std::vector<int> columns;
    for (const Column column : board.moves()) {
        columns.push_back(column.index);
    }
    return *solver::Position::from({board.shape().rows, board.shape().columns}, columns);
}

/// The columns with the best score, found as `solve --all` does it.
std::set<Column> best_columns(solver::Solver& solver, const Board& board) {
    std::map<int, std::set<Column>> by_score;
    for (const Column column : board.open_columns()) {
        by_score[*solver.solve_move(to_position(board), column.index)].insert(column);
    }
    return by_score.rbegin()->second;
}

/// The replies to a move after which the opponent is still as well off as it can be.
int good_replies(Oracle& oracle, Board board, Column move) {
    std::ignore = board.drop(move);
    if (board.over()) {
        return 0;
    }
    const Outcome due = oracle.forecast(board, {})->outcome;
    const std::vector<Column> replies = board.open_columns();
    return static_cast<int>(std::ranges::count_if(replies, [&](Column reply) {
        return oracle.forecast(board, reply, oracle.reach(board), {})->outcome == due;
    }));
}

TEST(Forecast, ReadsAndRanksAsAPlayerWould) {
    EXPECT_EQ(to_string(Forecast::win_in(7)), "win in 7");
    EXPECT_EQ(to_string(Forecast{}), "tie");
    EXPECT_EQ(to_string(Forecast::win_in(4).reversed()), "lose in 4");
    const std::array rising = {Forecast::loss_in(1), Forecast::loss_in(9), Forecast{},
                               Forecast::win_in(9), Forecast::win_in(1)};
    EXPECT_EQ(std::ranges::adjacent_find(rising, std::greater_equal{}), rising.end());
}

TEST(Perfect, PlaysAMoveWithTheBestScore) {
    Computer computer;
    solver::Solver solver({.table_bytes = 4 << 20});
    for (std::uint64_t seed = 0; seed < 90; ++seed) {
        const Shape shape = seed % 3 == 0 ? Shape{4, 5, 6} : Shape{};
        const Board board =
            unfinished_game(shape.cells() - 23 + static_cast<int>(seed % 20), Seed{seed}, shape);
        const Choice choice = *computer.choose(board, Level::perfect, Seed{seed});
        EXPECT_TRUE(choice.exact);
        EXPECT_TRUE(best_columns(solver, board).contains(choice.column)) << format_position(board);
    }
}

TEST(Perfect, LeavesTheFewestGoodRepliesWhenItCannotWin) {
    Computer computer;
    Oracle oracle({});
    solver::Solver solver({.table_bytes = 4 << 20});
    int real_choices = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Board board = unfinished_game(26, Seed{seed});
        if (oracle.forecast(board, {})->outcome == Outcome::win) {
            continue;
        }
        std::set<int> counts;
        for (const Column column : best_columns(solver, board)) {
            counts.insert(good_replies(oracle, board, column));
        }
        const Column played = computer.choose(board, Level::perfect, Seed{seed})->column;
        if (oracle.forecast(board, {}) != Forecast::loss_in(1)) {
            EXPECT_EQ(good_replies(oracle, board, played), *counts.begin());
            real_choices += counts.size() > 1 ? 1 : 0;
        }
    }
    EXPECT_GE(real_choices, 3);
}

TEST(Perfect, VariesAmongEqualMoves) {
    Computer computer;
    std::set<Column> played;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        played.insert(
            computer.choose(*parse_position("3344", {}), Level::perfect, Seed{seed})->column);
    }
    EXPECT_EQ(played, (std::set{Column{1}, Column{4}}));
}

TEST(Perfect, StillBlocksWhenEveryMoveLosesAtOnce) {
    Computer computer;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Column column =
            computer.choose(*parse_position("33445", {}), Level::perfect, Seed{seed})->column;
        EXPECT_TRUE(column == Column{1} || column == Column{5}) << column.letter();
    }
}

TEST(Perfect, IsNotSwayedByEarlierQuestions) {
    Computer used;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Board board = unfinished_game(16, Seed{seed});
        for (const Column column : board.open_columns()) {
            std::ignore = used.oracle().forecast(board, column, 30'000, {});
        }
        EXPECT_EQ(used.choose(board, Level::perfect, Seed{seed}),
                  Computer().choose(board, Level::perfect, Seed{seed}));
    }
}

TEST(Perfect, AdmitsWhenItOnlySearches) {
    const Shape five{5, 6, 7};
    EXPECT_TRUE(can_play_perfectly({}));
    EXPECT_TRUE(can_play_perfectly({4, 4, 5}));
    EXPECT_FALSE(can_play_perfectly({4, 7, 8}));
    EXPECT_FALSE(can_play_perfectly(five));
    EXPECT_FALSE(Computer().choose(Board(five), Level::perfect, {})->exact);
}

TEST(Perfect, IsExactInTheMiddleGameOfALargeBoard) {
    for (const Shape shape : {Shape{4, 8, 8}, Shape{4, 7, 9}}) {
        EXPECT_TRUE(
            Computer().choose(unfinished_game(36, Seed{2}, shape), Level::perfect, {})->exact);
    }
}

TEST(Perfect, WinsSixByFourAsSecondPlayer) {
    Computer computer;
    const Board end = play_out(Board({4, 4, 6}), contestant(computer, Level::strong),
                               contestant(computer, Level::perfect), Seed{1});
    EXPECT_EQ(end.winner(), Side::x);
}

class SlowPerfect : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(book.score(solver::Position{})) << "The opening book is incomplete.";
    }

    solver::Book book = *solver::Book::from(asset("connect/book.bin"));
    Computer computer{asset("connect/book.bin")};
    Contestant perfect = contestant(computer, Level::perfect);
};

TEST_F(SlowPerfect, WinsAll200GamesAsFirstPlayer) {
    for (std::uint64_t game = 0; game < 200; ++game) {
        const Contestant opponent = contestant(computer, spread_of_levels[game % 3]);
        const Board end = play_out(Board{}, perfect, opponent, Seed{game});
        EXPECT_EQ(end.winner(), Side::o) << format_position(end);
    }
}

TEST_F(SlowPerfect, TakesThreeQuartersFromStrong) {
    EXPECT_GE(match_points(perfect, contestant(computer, Level::strong), 200), 75);
}

TEST_F(SlowPerfect, HasTheBestScoreOnEveryMoveOfWholeGames) {
    solver::Solver solver({.book = book});
    const Contestant checked = [&](const Board& board, Seed seed) {
        const Choice choice = *computer.choose(board, Level::perfect, seed);
        EXPECT_TRUE(choice.exact);
        EXPECT_TRUE(best_columns(solver, board).contains(choice.column)) << format_position(board);
        return choice.column;
    };
    for (const Level level : {Level::beginner, Level::casual, Level::strong}) {
        match_points(checked, contestant(computer, level), 6);
    }
}

}  // namespace
}  // namespace arcade::connect
