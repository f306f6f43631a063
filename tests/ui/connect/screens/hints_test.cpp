#include <gtest/gtest.h>

#include "tests/ui/connect/screens/tutor_stage.hpp"

namespace arcade::connect {
namespace {

/// X wins in 2 with B.
constexpr std::string_view won_for_x = "31734534514355441";

TEST(HintsOnScreen, StandAtTheirColumnsWithTheAimedOnesReason) {
    TutorStage stage({80, 24}, bare_terminal);
    stage.start(won_for_x);
    stage.press(Key::tab);
    stage.press(kit::key('f'));
    EXPECT_EQ(stage.picture(), R"(
 CONNECT FOUR                                           Player O 0 - 0 Player X
                                    X
    lose   win  lose  lose  lose  lose  lose         O Player O
    in 2  in 2  in 2  in 2  in 2  in 1  in 2       > X Player X      to move
   |     |     |     |     |     |     |     |
6  |  .  |  .  |  .  |  .  |  .  |  .  |  .  |       MOVES
   |     |     |     |     |     |     |     |        1.C   2.A   3.G   4.C
   |     |     |     |.###.|     |     |     |        5.D   6.E   7.C   8.D
5  |  .  |  .  |  .  |# X #|  .  |  .  |  .  |        9.E  10.A  11.D  12.C
   |     |     |     |'###'|     |     |     |       13.E  14.E  15.D  16.D
   |     |     |.###.| .-. |.###.|     |     |       17.A
4  |  .  |  .  |# X #|(>O<)|# X #|  .  |  .  |
   |     |     |'###'| '-' |'###'|     |     |
   | .-. |     | .-. | .-. | .-. |     |     |
3  |([O])|  .  |( O )|( O )|(>O<)|  .  |  .  |     IF YOU PLAY F lose in 1
   | '-' |     | '-' | '-' | '-' |     |     |     This lets O win on top of
   |.###.|     |.###.|.###.| .-. |     |     |     it: f2 completes O's line
2  |# X #|  .  |# X #|# X #|( O )| f2  |  .  |     d4-g1.
   |'###'|     |'###'|'###'| '-' |     |     |
   |.###.|     | .-. | .-. |.###.|     | .-. |
1  |# X #|  .  |( O )|( O )|# X #|  +  |(>O<)|
   |'###'|     | '-' | '-' |'###'|     | '-' |
  ----A-----B-----C-----D-----E-----F-----G----
 <> aim  Enter drop  Tab hints  ? help  Esc menu
)");
}

TEST(HintsOnScreen, FitAPhoneInAscii) {
    TutorStage stage({40, 16}, bare_terminal);
    stage.start(won_for_x);
    stage.press(Key::tab);
    EXPECT_EQ(stage.picture(), R"(
 CONNECT FOUR   Player O 0 - 0 Player X
 L2  W2  L2  L2  L2  L1  L2   O Player O
|   |   |   |   |   |   |   |>X Player X
6 . | . | . | + | . | . | . |
|   |   |   |   |   |   |   | D lose 2
5 . | . | . |>X<| . | . | . | This
|   |   |   |   |   |   |   | misses a
4 . | . |>X<| O | X | . | . | double
|   |   |   |   |   |   |   | threat.
3[O]|b3 | O | O | O | . | . |
|   |   |   |   |   |   |   |
2>X<|b2 |>X<|>X<| O | . | . |
|   |   |   |   |   |   |   |
1 X |b1 | O | O | X | . | O |
--A---B---C---D---E---F---G--
 <> aim  Enter drop  ? help  Esc menu
)");
}

TEST(HintsOnScreen, CallTheSidesByTheirColoursBesideCleanDiscs) {
    TutorStage stage;
    stage.start(won_for_x);
    stage.press(Key::tab);
    stage.press(kit::key('f'));
    EXPECT_TRUE(stage.shows("This lets Red win on top of")) << stage.picture();
    EXPECT_FALSE(stage.shows(" O ") || stage.shows("X")) << stage.picture();
}

TEST(HintsOnScreen, PlayOutTheirLineInTheGamesColours) {
    TutorStage stage;
    stage.show(screen_for(NewGame{{.start = *parse_position(won_for_x, {}),
                                   .computer = std::nullopt,
                                   .opener_colour = DiscColour::black}},
                          stage.connect_services()));
    EXPECT_FALSE(stage.shows("why"));
    stage.press(Key::tab);
    EXPECT_TRUE(stage.shows("↑ why")) << stage.picture();
    stage.press(Key::up);
    EXPECT_TRUE(stage.shows("Red plays B.") && stage.shows("Red wins!")) << stage.picture();
    stage.press(Key::escape);
    EXPECT_TRUE(stage.shows("IF YOU PLAY D")) << stage.picture();
    EXPECT_EQ(stage.archive.games[0].record.moves, std::vector<std::string>{"hint"});
}

TEST(HintsOnScreen, LeaveNoStripOfTheWallAboveThem) {
    TutorStage stage({120, 40});
    stage.settings.theme = "classic";
    stage.start("1212", std::nullopt, {3, 4, 9});
    const auto corner = [&] { return stage.canvas().at({1, 1}).style.background; };
    const kit::Colour wall = corner();
    stage.press(Key::tab);
    EXPECT_NE(corner(), wall);
}

TEST(HintsOnScreen, FillInWithoutHoldingUpAKey) {
    TutorStage stage;
    stage.start("33", std::nullopt, {4, 4, 5});
    stage.tap(Key::tab);
    EXPECT_TRUE(stage.shows("…"));
    EXPECT_FALSE(stage.shows("lose"));
    stage.tap(kit::key('b'));
    stage.tap(Key::enter);
    EXPECT_EQ(stage.archive.games[0].record.moves, (std::vector<std::string>{"hint", "B"}));
}

TEST(HintsOnScreen, AreWithheldWhileTheSolverIsRefused) {
    TutorStage stage;
    stage.matches.begin_on_clock();
    stage.start(won_for_x);
    stage.press(Key::tab);
    EXPECT_TRUE(stage.shows("The solver and the"));
    EXPECT_FALSE(stage.shows(" lose"));
    EXPECT_TRUE(stage.archive.games[0].record.moves.empty());
}

TEST(HintsOnScreen, TheAnalysisBoardCountsAsThem) {
    TutorStage stage;
    stage.start(won_for_x);
    for (const Key pressed : {Key::escape, Key::down, Key::down, Key::enter}) {
        stage.press(pressed);
    }
    EXPECT_TRUE(stage.shows("Yellow to move."));
    EXPECT_EQ(stage.archive.games[0].record.moves, std::vector<std::string>{"hint"});
}

TEST(HintsOnScreen, StayOnAndNeverShowAnotherPosition) {
    TutorStage stage;
    stage.start(won_for_x);
    stage.press(Key::tab);
    stage.drop('b');
    EXPECT_TRUE(stage.shows("lose in 1"));
    EXPECT_FALSE(stage.shows("win "));

    // The first step for the earlier position is done, but not yet collected, when play goes on.
    stage.tap(Key::backspace);
    ASSERT_TRUE(stage.worker.run_one());
    stage.tap(Key::enter);
    EXPECT_FALSE(stage.shows("win "));
    stage.settle();
    EXPECT_FALSE(stage.shows("win "));
}

TEST(HintsOnScreen, MarkTheGameAndLastIntoTheRematch) {
    TutorStage stage;
    stage.show(screen_for(NewGame{{.start = Board({4, 4, 4}), .computer = std::nullopt}},
                          stage.connect_services()));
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
    EXPECT_TRUE(stage.shows("A search suggests D.")) << stage.picture();
}

TEST(PerfectOnScreen, SaysSoAfterAMoveThatItCouldNotProve) {
    TutorStage stage;
    stage.start("-", Level::perfect);
    stage.settle();
    EXPECT_TRUE(stage.shows("rung 10"));
    stage.drop('d');
    EXPECT_TRUE(stage.shows("unproved"));
}

}  // namespace
}  // namespace arcade::connect
