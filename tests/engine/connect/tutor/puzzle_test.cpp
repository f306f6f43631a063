#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/tutor/puzzle_rush.hpp"
#include "engine/connect/tutor/puzzle_trainer.hpp"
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

TEST(Puzzles, AreManyDistinctAndOfEveryTheme) {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    std::set<solver::WideCells> positions;
    for (const Puzzle& puzzle : puzzles) {
        positions.insert(position_in(puzzle).key());
    }
    EXPECT_GE(puzzles.size(), 300U);
    EXPECT_EQ(positions.size(), puzzles.size());
    EXPECT_EQ(std::ranges::max(puzzles, {}, &Puzzle::moves).moves, 8);
    for (int theme = 0; theme < puzzle_theme_count; ++theme) {
        EXPECT_GE(std::ranges::count(puzzles, static_cast<PuzzleTheme>(theme), &Puzzle::theme), 20);
    }
}

TEST(Puzzles, KeepTheNumbersThatRelease2GaveThem) {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    EXPECT_EQ(format_position(puzzles[0].board), "25224343322351555365666");
    EXPECT_TRUE(std::ranges::is_sorted(std::span(puzzles).first(450), {}, [](const Puzzle& puzzle) {
        return std::pair(puzzle.goal(), puzzle.moves);
    }));
}

TEST(Puzzles, AreFoundLessOftenTheHarderTheyAreRated) {
    Computer computer;
    std::map<int, std::pair<int, int>> found_and_tried;
    for (const Puzzle& puzzle : shipped_puzzles()) {
        auto& [found, tried] = found_and_tried[std::clamp(puzzle.difficulty / 300, 2, 6)];
        for (const Seed seed : {Seed{901}, Seed{902}, Seed{903}, Seed{904}}) {
            found += computer.choose(puzzle.board, Level::giraffe, seed)->column == puzzle.solution
                         ? 1
                         : 0;
            ++tried;
        }
    }
    double easier = 1;
    for (const auto& [band, counts] : found_and_tried) {
        const double share = counts.first / static_cast<double>(counts.second);
        EXPECT_LT(share, std::exchange(easier, share)) << band;
    }
    EXPECT_LT(easier, 0.25) << "No better than a guess among four moves";
}

TEST(Puzzles, EachHasOneWinningMoveThatWinsInExactlyN) {
    solver::Solver solver;
    for (const Puzzle& puzzle : shipped_puzzles()) {
        if (puzzle.goal() != PuzzleGoal::win) {
            continue;
        }
        SCOPED_TRACE(format_puzzle(puzzle));
        const solver::Position position = position_in(puzzle);
        ASSERT_EQ(position.can_win_at_once(), puzzle.moves == 1);
        EXPECT_EQ(solver.solve_move(position, puzzle.solution.index),
                  score_of_win_in(position, puzzle.moves));
        for (const Column column : puzzle.board.open_columns()) {
            EXPECT_EQ(position.wins_at_once(column.index) ||
                          !solver.is_at_least(position.after(column.index), 0).value(),
                      column == puzzle.solution);
        }
    }
}

TEST(Puzzles, EachDefenceHasOneMoveThatDoesNotLose) {
    solver::Solver solver;
    for (const Puzzle& puzzle : shipped_puzzles()) {
        for (const Column column : puzzle.board.open_columns()) {
            if (puzzle.goal() == PuzzleGoal::hold) {
                EXPECT_EQ(solver.is_at_least(position_in(puzzle).after(column.index), 1),
                          column != puzzle.solution)
                    << format_puzzle(puzzle);
            }
        }
    }
}

TEST(Puzzles, ReadBackAsWrittenAndBadLinesAreRefused) {
    const Puzzle puzzle{*parse_position("3344", {}), 2, Column{4}, PuzzleTheme::double_threat, 900};
    EXPECT_EQ(*parse_puzzles("# note\n" + format_puzzle(puzzle) + "\r\n"), std::vector{puzzle});
    for (const char* bad : {"3344", "3344,0,E,900,block", "3344,9,E,900,block",
                            "3384,2,E,900,block", "3344,2,H,900,block", "111111,2,A,900,block",
                            "3344,2,E,hard,block", "3344,2,E,900,luck"}) {
        EXPECT_FALSE(parse_puzzles(bad)) << bad;
    }
}

TEST(PuzzleTrainer, TheDailyPuzzleSuitsThePlayerAndStaysAllDay) {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    test::MemoryArchive kept;
    PuzzleTrainer trainer(puzzles, kept, Day{20'000});
    EXPECT_NEAR(puzzles[trainer.daily()].difficulty, 1000, 20);
    for (int solved = 0; solved < 6; ++solved) {
        EXPECT_TRUE(trainer.solve(trainer.suggested()));
    }
    EXPECT_EQ(PuzzleTrainer(puzzles, kept, Day{20'000}).daily(), trainer.daily());
    EXPECT_GT(puzzles[PuzzleTrainer(puzzles, kept, Day{20'001}).daily()].difficulty, 1400);
    EXPECT_EQ(count_solved_puzzles(kept), 6);
}

TEST(PuzzleTrainer, AGuessIsNotACleanSolveEvenAfterLeaving) {
    test::MemoryArchive kept;
    PuzzleTrainer(shipped_puzzles(), kept, Day{1}).miss(0);
    EXPECT_EQ(count_solved_puzzles(kept), 0);
    PuzzleTrainer later(shipped_puzzles(), kept, Day{1});
    const Rating after_miss = later.scores().rating.rating;
    EXPECT_LT(after_miss.value, 1000);
    EXPECT_FALSE(later.solve(0));
    EXPECT_EQ(later.scores().rating.rating, after_miss);
}

TEST(PuzzleScores, AStreakLastsUntilADayIsMissed) {
    PuzzleScores scores;
    for (const int day : {10, 11, 11, 12}) {
        scores.extend_streak(Day{day});
    }
    EXPECT_EQ(scores.streak(Day{13}), 3);
    EXPECT_EQ(scores.streak(Day{14}), 0);
    scores.extend_streak(Day{14});
    EXPECT_EQ(scores.streak(Day{14}), 1);
    EXPECT_EQ(scores.best_streak, 3);
}

TEST(PuzzleRush, GetsHarderAndEndsAtTheThirdMiss) {
    PuzzleRush rush(shipped_puzzles(), Seed{1});
    for (int easier = 0; rush.score() < 20;) {
        EXPECT_LE(std::exchange(easier, rush.puzzle().difficulty), rush.puzzle().difficulty);
        ASSERT_TRUE(rush.answer(rush.puzzle().solution));
    }
    while (!rush.over()) {
        ASSERT_FALSE(rush.answer(Column{(rush.puzzle().solution.index + 1) % 7}));
    }
    EXPECT_EQ(rush.misses(), 3);
}

TEST(Days, AreCountedFrom1970) {
    EXPECT_EQ(day_of("1970-01-01 00:00"), Day{0});
    EXPECT_EQ(day_of("2024-03-01"), day_of("2024-02-28") + 2);
    EXPECT_EQ(day_of("2024-10-04 23:59"), Day{20'000});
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
