#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "tests/ui/connect/tutor/tutor_stage.hpp"
#include "ui/connect/tutor/puzzle_screen.hpp"

namespace arcade::connect {
namespace {

using kit::Key;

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

TEST(PuzzleScreens, FitAPhoneInAscii) {
    TutorStage stage({40, 16}, bare_terminal);
    open_puzzles(stage);
    EXPECT_EQ(stage.picture(), R"(
 PUZZLES                0 of 350 solved

  Length            <    Win in 2     >

  Puzzle            <        1        >

               > Solve

           Puzzle of the day

  Find the only move that wins, then
  finish the game.



 ^v  Enter solve  ? help  Esc back
)");
    stage.press(Key::enter);
    EXPECT_EQ(stage.picture(), R"(
 PUZZLE 1                 X to win in 2
              X               You are X
|   |   |   |   |   |   |   |
| . | . | . | . | X | . | . | Win in 2
|   |   |   |   |   |   |   | moves.
| . | O | X | . | O | . | . | Only one
|   |   |   |   |   |   |   | first
| . | X | X | . | X |[O]| . | move
|   |   |   |   |   |   |   | wins.
| . | X | O | + | O | X | . |
|   |   |   |   |   |   |   |
| . | O | X | O | O | O | . |
|   |   |   |   |   |   |   |
| X | O | X | O | X | O | . |
--A---B---C---D---E---F---G--
 <> aim  Enter drop  ? help  Esc back
)");
}

TEST(PuzzleScreens, KeepASolvedPuzzleAndGoOnToTheNext) {
    TutorStage stage;
    open_puzzles(stage);
    stage.press(Key::enter);
    solve_first(stage);
    EXPECT_TRUE(stage.shows("Solved!"));
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("PUZZLE 2"));

    open_puzzles(stage);
    EXPECT_TRUE(stage.shows("1 of 350 solved"));
    stage.press(Key::up);
    stage.press(Key::left);
    EXPECT_TRUE(stage.shows("1, solved"));
}

TEST(PuzzleScreens, ExplainAWrongMoveAndTakeItBack) {
    TutorStage stage;
    open_puzzles(stage);
    stage.press(Key::enter);
    stage.press(kit::key('a'));
    const std::string before = stage.picture();
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Column A loses in 7."));
    stage.press(Key::enter);
    EXPECT_EQ(stage.picture(), before);
    EXPECT_TRUE(stage.archive.preferences.empty());
}

TEST(PuzzleScreens, HintsLeadThroughTheLongestAndAreNoted) {
    TutorStage stage({200, 60});
    open_puzzles(stage);
    for (const Key pressed : {Key::up, Key::up, Key::left, Key::enter}) {
        stage.press(pressed);
    }
    EXPECT_TRUE(stage.shows("Win in 8 moves."));
    for (int move = 0; move < 8; ++move) {
        EXPECT_FALSE(stage.shows("Solved"));
        stage.press(Key::up);
        stage.press(Key::enter);
    }
    EXPECT_TRUE(stage.shows("Solved, with a hint"));
    EXPECT_EQ(stage.archive.preferences.begin()->second.begin()->second, "helped");
}

TEST(PuzzleScreens, OfferThePuzzleOfTheDayThatTheyAreGiven) {
    for (const Day day : {Day{20'000}, Day{20'001}}) {
        TutorStage stage;
        stage.show(puzzle_menu({stage.services(), stage.computer, [day] { return day; }}));
        stage.press(Key::down);
        stage.press(Key::enter);
        EXPECT_TRUE(stage.shows("PUZZLE " + std::to_string(puzzle_of_the_day(day, 350) + 1) +
                                "   puzzle of the day"));
    }
}

}  // namespace
}  // namespace arcade::connect
