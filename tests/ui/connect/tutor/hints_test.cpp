#include <gtest/gtest.h>

#include "tests/ui/connect/tutor/classroom.hpp"

namespace arcade::connect {
namespace {

using kit::Key;

/// X wins in 2 with B.
constexpr std::string_view won_for_x = "31734534514355441";

TEST(HintsOnScreen, GroupTheColumnsBestFirst) {
    Classroom room;
    room.start(won_for_x);
    room.press(Key::tab);
    EXPECT_EQ(room.panel(), R"(
   O Player O
 ▸ X Player X      to move
   MOVES
    1. C A    8. D D
    2. G C    9. A
    3. D E
    4. C D
    5. E A
    6. D C
    7. E E
   IF YOU PLAY
   B              win in 2
 ▸ A C D E G      lose in 2
   F              lose in 1
)");
}

TEST(HintsOnScreen, FitAPhoneInAscii) {
    Classroom room({40, 16}, bare_terminal);
    room.start(won_for_x);
    room.press(Key::tab);
    EXPECT_EQ(room.picture(), R"(
 CONNECT FOUR   Red (O) 0 - 0 Black (X)
              X               O Player O
|   |   |   |   |   |   |   |>X Player X
| . | . | . | + | . | . | . |
|   |   |   |   |   |   |   | MOVES
| . | . | . | X | . | . | . |  9. A
|   |   |   |   |   |   |   |
| . | . | X | O | X | . | . | HINTS
|   |   |   |   |   |   |   | B win 2
|[O]| . | O | O | O | . | . | A lose 2
|   |   |   |   |   |   |   | C lose 2
| X | . | X | X | O | . | . |>D lose 2
|   |   |   |   |   |   |   | E lose 2
| X | . | O | O | X | . | O | G lose 2
--A---B---C---D---E---F---G-- F lose 1
 <> aim  Enter drop  ? help  Esc menu
)");
}

TEST(HintsOnScreen, FillInWithoutHoldingUpAKey) {
    Classroom room;
    room.start(won_for_x);
    room.tap(Key::tab);
    EXPECT_TRUE(room.shows("…"));
    EXPECT_FALSE(room.shows("win in 2"));
    room.tap(kit::key('b'));
    room.tap(Key::enter);
    EXPECT_EQ(room.archive.games[0].record.moves, (std::vector<std::string>{"hint", "B"}));
}

TEST(HintsOnScreen, StayOnAndNeverShowAnotherPosition) {
    Classroom room;
    room.start(won_for_x);
    room.press(Key::tab);
    room.drop('b');
    EXPECT_TRUE(room.shows("lose in 1"));
    EXPECT_FALSE(room.shows("win in"));

    // The first step for the earlier position is done, but not yet collected, when play goes on.
    room.tap(Key::backspace);
    ASSERT_TRUE(room.worker.run_one());
    room.tap(Key::enter);
    EXPECT_FALSE(room.shows("win in"));
    room.settle();
    EXPECT_FALSE(room.shows("win in"));
}

TEST(HintsOnScreen, MarkTheGameAndLastIntoTheRematch) {
    Classroom room;
    room.show(new_game({.start = Board({4, 4, 4}), .computer = std::nullopt}, room.lent()));
    EXPECT_FALSE(room.archive.games[0].summary.assisted);
    room.press(Key::tab);
    EXPECT_TRUE(room.archive.games[0].summary.assisted);
    for (const char column : std::string_view("abababa")) {
        room.drop(column);
    }
    room.press(Key::enter);
    EXPECT_TRUE(room.shows("IF YOU PLAY"));
    room.press(Key::tab);
    EXPECT_FALSE(room.shows("IF YOU PLAY"));
}

TEST(HintsOnScreen, CallAGuessASuggestion) {
    Classroom room;
    room.start("AABBC", std::nullopt, {4, 10, 14});
    room.press(Key::tab);
    EXPECT_TRUE(room.shows("D              suggested")) << room.picture();
    EXPECT_TRUE(room.shows("A-C E-N        lose in 1")) << room.picture();
}

TEST(PerfectOnScreen, IsNotCalledSoAfterAMoveThatItCouldNotProve) {
    Classroom room;
    room.start("-", Level::perfect);
    room.settle();
    EXPECT_TRUE(room.shows("Perfect"));
    room.drop('d');
    EXPECT_TRUE(room.shows("Strongest"));
}

}  // namespace
}  // namespace arcade::connect
