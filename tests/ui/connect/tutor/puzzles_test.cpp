#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "tests/ui/connect/tutor/classroom.hpp"

namespace arcade::connect {
namespace {

using kit::Key;

Puzzle first_puzzle() {
    return parse_puzzles(asset("connect/puzzles.txt"))->front();
}

void open_puzzles(Classroom& room) {
    room.show(room.tutor.puzzles(room.lent()));
    room.settle();
}

/// Plays the first puzzle's solution, and then the move that completes the line.
void solve_first(Classroom& room) {
    Board board = first_puzzle().board;
    room.drop(first_puzzle().solution.letter());
    EXPECT_TRUE(room.shows("Right!"));
    ASSERT_TRUE(board.drop(first_puzzle().solution));
    ASSERT_TRUE(board.drop(room.computer.choose(board, Level::perfect, {})->column));
    room.drop(room.computer.choose(board, Level::perfect, {})->column.letter());
}

TEST(PuzzleScreens, FitAPhoneInAscii) {
    Classroom room({40, 16}, bare_terminal);
    open_puzzles(room);
    EXPECT_EQ(room.picture(), R"(
 PUZZLES                0 of 350 solved

  Length            <    Win in 2     >

  Puzzle            <        1        >

               > Solve

           Puzzle of the day

  Find the only move that wins, then
  finish the game.



 ^v  Enter solve  ? help  Esc back
)");
    room.press(Key::enter);
    EXPECT_EQ(room.picture(), R"(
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
    Classroom room;
    open_puzzles(room);
    room.press(Key::enter);
    solve_first(room);
    EXPECT_TRUE(room.shows("Solved!"));
    room.press(Key::enter);
    EXPECT_TRUE(room.shows("PUZZLE 2"));

    open_puzzles(room);
    EXPECT_TRUE(room.shows("1 of 350 solved"));
    room.press(Key::up);
    room.press(Key::left);
    EXPECT_TRUE(room.shows("1, solved"));
}

TEST(PuzzleScreens, ExplainAWrongMoveAndTakeItBack) {
    Classroom room;
    open_puzzles(room);
    room.press(Key::enter);
    room.press(kit::key('a'));
    const std::string before = room.picture();
    room.press(Key::enter);
    EXPECT_TRUE(room.shows("Column A loses in 7."));
    room.press(Key::enter);
    EXPECT_EQ(room.picture(), before);
    EXPECT_TRUE(room.archive.preferences.empty());
}

TEST(PuzzleScreens, HintsLeadThroughTheLongestAndAreNoted) {
    Classroom room({200, 60});
    open_puzzles(room);
    for (const Key pressed : {Key::up, Key::up, Key::left, Key::enter}) {
        room.press(pressed);
    }
    EXPECT_TRUE(room.shows("Win in 8 moves."));
    for (int move = 0; move < 8; ++move) {
        EXPECT_FALSE(room.shows("Solved"));
        room.press(Key::up);
        room.press(Key::enter);
    }
    EXPECT_TRUE(room.shows("Solved, with a hint"));
    EXPECT_EQ(room.archive.preferences.begin()->second.begin()->second, "helped");
}

TEST(PuzzleScreens, OfferThePuzzleOfTheDayThatTheyAreGiven) {
    for (const Day day : {Day{20'000}, Day{20'001}}) {
        Classroom room;
        room.show(puzzle_menu(day, room.lent()));
        room.press(Key::down);
        room.press(Key::enter);
        EXPECT_TRUE(room.shows("PUZZLE " + std::to_string(puzzle_of_the_day(day, 350) + 1) +
                               "   puzzle of the day"));
    }
}

}  // namespace
}  // namespace arcade::connect
