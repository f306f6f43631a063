#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/tutor/puzzle_progress.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::connect {
namespace {

std::vector<Puzzle> shipped_puzzles() {
    return *parse_puzzles(asset("connect/puzzles.txt"));
}

solver::Position position_in(const Puzzle& puzzle) {
    solver::Position position;
    for (const Column column : puzzle.board.moves()) {
        position.play(column.index);
    }
    return position;
}

TEST(Puzzles, AreManyDistinctAndInRisingLength) {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    std::set<std::uint64_t> positions;
    for (const Puzzle& puzzle : puzzles) {
        positions.insert(position_in(puzzle).key());
    }
    EXPECT_GE(puzzles.size(), 300U);
    EXPECT_EQ(positions.size(), puzzles.size());
    EXPECT_EQ(puzzles.front().moves, 2);
    EXPECT_EQ(puzzles.back().moves, 8);
    EXPECT_TRUE(std::ranges::is_sorted(
        puzzles, [](const Puzzle& a, const Puzzle& b) { return a.moves < b.moves; }));
}

TEST(Puzzles, EachHasOneWinningMoveThatWinsInExactlyN) {
    solver::Solver solver;
    for (const Puzzle& puzzle : shipped_puzzles()) {
        SCOPED_TRACE(format_puzzle(puzzle));
        const solver::Position position = position_in(puzzle);
        ASSERT_FALSE(position.can_win_at_once());
        EXPECT_EQ(solver.solve_move(position, puzzle.solution.index),
                  score_of_win_in(position, puzzle.moves));
        for (const Column column : puzzle.board.open_columns()) {
            EXPECT_EQ(solver.is_at_least(position.after(column.index), 0),
                      column != puzzle.solution);
        }
    }
}

TEST(Puzzles, ReadBackAsWrittenAndBadLinesAreRefused) {
    const Puzzle puzzle{*parse_position("3344", {}), 2, Column{4}};
    EXPECT_EQ(*parse_puzzles("# note\n" + format_puzzle(puzzle) + "\r\n"), std::vector{puzzle});
    for (const char* bad : {"3344", "3344 1 E", "3344 9 E", "3384 2 E", "3344 2 H", "111111 2 A"}) {
        EXPECT_FALSE(parse_puzzles(bad)) << bad;
    }
}

TEST(Puzzles, OfTheDayGoThroughAllBeforeRepeating) {
    std::set<int> seen;
    for (int day = 20'000; day < 20'350; ++day) {
        seen.insert(puzzle_of_the_day(Day{day}, 350));
    }
    EXPECT_EQ(seen.size(), 350U);
    EXPECT_EQ(*seen.rbegin(), 349);
}

TEST(Puzzles, AMoveIsAnsweredOnlyIfItWinsInTime) {
    Computer computer;
    const Board board = *parse_position("31734534514355441", {});
    EXPECT_TRUE(answer_puzzle_move(board, Column{1}, 2, computer, {})->defence);
    EXPECT_FALSE(answer_puzzle_move(board, Column{1}, 1, computer, {})->defence);
    const PuzzleReply wrong = *answer_puzzle_move(board, Column{6}, 2, computer, {});
    EXPECT_FALSE(wrong.defence);
    EXPECT_NE(wrong.forecast.outcome, Outcome::win);
}

TEST(PuzzleProgress, IsKeptAndNeverLowered) {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    test::MemoryArchive kept;
    PuzzleProgress first(kept);
    PuzzleProgress second(kept);
    first.raise(puzzles[0], PuzzleMark::solved);
    second.raise(puzzles[0], PuzzleMark::helped);
    second.raise(puzzles[1], PuzzleMark::helped);
    first.raise(puzzles.back(), PuzzleMark::solved);

    const PuzzleProgress later(kept);
    EXPECT_EQ(later.mark_of(puzzles[0]), PuzzleMark::solved);
    EXPECT_EQ(later.mark_of(puzzles[1]), PuzzleMark::helped);
    EXPECT_EQ(later.count_solved(puzzles), 3);
    EXPECT_EQ(later.next_unsolved(puzzles, static_cast<int>(puzzles.size()) - 1), 2);
}

}  // namespace
}  // namespace arcade::connect
