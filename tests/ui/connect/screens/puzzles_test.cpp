#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "tests/ui/connect/screens/tutor_stage.hpp"

namespace arcade::connect {
namespace {

Puzzle first_puzzle() {
    return parse_puzzles(asset("connect/puzzles.txt"))->front();
}

void open_puzzles(TutorStage& stage) {
    stage.show(puzzle_menu(stage.connect_services()));
    stage.settle();
}

/// Plays the first puzzle's solution, and then the move that completes the line.
void solve_first(TutorStage& stage) {
    Board board = first_puzzle().board;
    stage.drop(first_puzzle().solution.letter());
    EXPECT_TRUE(stage.shows("Right!"));
    ASSERT_TRUE(board.drop(first_puzzle().solution));
    ASSERT_TRUE(board.drop(stage.computer.choose(board, Level::perfect, {})->column));
    stage.drop(stage.computer.choose(board, Level::perfect, {})->column.letter());
}

void open_numbered(TutorStage& stage, int index) {
    const auto trainer = std::make_shared<PuzzleTrainer>(
        *parse_puzzles(asset("connect/puzzles.txt")), stage.archive, Day{20'000});
    stage.show(puzzle_screen({trainer, index, PuzzleOrder::numbered}, stage.connect_services()));
}

TEST(PuzzleScreens, EnterAloneOpensTodaysPuzzle) {
    TutorStage stage;
    open_puzzles(stage);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("puzzle of the day"));
    EXPECT_TRUE(stage.shows("You are "));
}

TEST(PuzzleScreens, KeepASolvedPuzzleAndGoOnToTheNext) {
    TutorStage stage;
    open_numbered(stage, 0);
    solve_first(stage);
    stage.wait(2000);
    EXPECT_TRUE(stage.shows("Solved!"));
    EXPECT_FALSE(stage.shows("to win in"));
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("PUZZLE 2"));
    open_puzzles(stage);
    EXPECT_TRUE(stage.shows("1 of 490 solved"));
}

TEST(PuzzleScreens, AnnounceATrophyWithTheSolution) {
    TutorStage stage;
    const std::vector<Puzzle> puzzles = *parse_puzzles(asset("connect/puzzles.txt"));
    const auto defence = std::ranges::find(puzzles, PuzzleGoal::hold, &Puzzle::goal);
    open_numbered(stage, static_cast<int>(defence - puzzles.begin()));
    stage.drop(defence->solution.letter());
    stage.wait(2000);
    EXPECT_TRUE(stage.shows("Trophy: Safe hands.")) << stage.picture();
}

TEST(PuzzleScreens, ExplainAWrongMoveWithoutCoveringASmallBoard) {
    TutorStage stage({40, 16}, bare_terminal);
    open_numbered(stage, 0);
    stage.drop('a');
    EXPECT_TRUE(stage.shows("loses in"));
    EXPECT_TRUE(stage.shows("| .  X  X  .  X  O  . |")) << stage.picture();
    stage.press(Key::enter);
    solve_first(stage);
    EXPECT_TRUE(stage.shows("but not"));
}

TEST(PuzzleScreens, HintsLeadThroughTheLongestAndAreNoted) {
    TutorStage stage({200, 60});
    open_numbered(stage, 300);
    EXPECT_TRUE(stage.shows("Win in 8 moves."));
    for (int move = 0; move < 8; ++move) {
        EXPECT_FALSE(stage.shows("Solved"));
        stage.press(Key::up);
        stage.press(Key::enter);
    }
    EXPECT_TRUE(stage.shows("Solved, with a hint."));
}

TEST(PuzzleScreens, ARushEndsAfterThreeMinutes) {
    TutorStage stage;
    open_puzzles(stage);
    for (const Key pressed : {Key::down, Key::down, Key::enter}) {
        stage.press(pressed);
    }
    stage.wait(179'000);
    EXPECT_TRUE(stage.shows("0:01"));
    stage.wait(1000);
    EXPECT_TRUE(stage.shows("The rush is over."));
}

}  // namespace
}  // namespace arcade::connect
