#include <gtest/gtest.h>

#include "tests/ui/connect/tutor/tutor_stage.hpp"

namespace arcade::connect {
namespace {

using kit::Key;

/// X wins in 2 with B.
constexpr std::string_view won_for_x = "31734534514355441";

TEST(HintsOnScreen, GroupTheColumnsBestFirst) {
    TutorStage stage;
    stage.start(won_for_x);
    stage.press(Key::tab);
    EXPECT_EQ(stage.panel(), R"(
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
    TutorStage stage({40, 16}, bare_terminal);
    stage.start(won_for_x);
    stage.press(Key::tab);
    EXPECT_EQ(stage.picture(), R"(
 CONNECT FOUR  Red (O) 0 - 0 Yellow (X)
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
    TutorStage stage;
    stage.start(won_for_x);
    stage.tap(Key::tab);
    EXPECT_TRUE(stage.shows("…"));
    EXPECT_FALSE(stage.shows("win in 2"));
    stage.tap(kit::key('b'));
    stage.tap(Key::enter);
    EXPECT_EQ(stage.archive.games[0].record.moves, (std::vector<std::string>{"hint", "B"}));
}

TEST(HintsOnScreen, StayOnAndNeverShowAnotherPosition) {
    TutorStage stage;
    stage.start(won_for_x);
    stage.press(Key::tab);
    stage.drop('b');
    EXPECT_TRUE(stage.shows("lose in 1"));
    EXPECT_FALSE(stage.shows("win in"));

    // The first step for the earlier position is done, but not yet collected, when play goes on.
    stage.tap(Key::backspace);
    ASSERT_TRUE(stage.worker.run_one());
    stage.tap(Key::enter);
    EXPECT_FALSE(stage.shows("win in"));
    stage.settle();
    EXPECT_FALSE(stage.shows("win in"));
}

TEST(HintsOnScreen, MarkTheGameAndLastIntoTheRematch) {
    TutorStage stage;
    stage.show(
        new_game({.start = Board({4, 4, 4}), .computer = std::nullopt}, stage.connect_services()));
    EXPECT_FALSE(stage.archive.games[0].summary.assisted);
    stage.press(Key::tab);
    EXPECT_TRUE(stage.archive.games[0].summary.assisted);
    for (const char column : std::string_view("abababa")) {
        stage.drop(column);
    }
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("IF YOU PLAY"));
    stage.press(Key::tab);
    EXPECT_FALSE(stage.shows("IF YOU PLAY"));
}

TEST(HintsOnScreen, CallAGuessASuggestion) {
    TutorStage stage;
    stage.start("AABBC", std::nullopt, {4, 10, 14});
    stage.press(Key::tab);
    EXPECT_TRUE(stage.shows("D              suggested")) << stage.picture();
    EXPECT_TRUE(stage.shows("A-C E-N        lose in 1")) << stage.picture();
}

TEST(PerfectOnScreen, IsNotCalledSoAfterAMoveThatItCouldNotProve) {
    TutorStage stage;
    stage.start("-", Level::perfect);
    stage.settle();
    EXPECT_TRUE(stage.shows("Perfect"));
    stage.drop('d');
    EXPECT_TRUE(stage.shows("Strongest"));
}

}  // namespace
}  // namespace arcade::connect
