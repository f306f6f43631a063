#include <gtest/gtest.h>

#include "tests/ui/connect/screens/tutor_stage.hpp"

namespace arcade::connect {
namespace {

/// On five columns and four rows, X's second move lets O win along the bottom.
constexpr Shape small_board{4, 4, 5};

Game lost_game(Shape shape = small_board, std::string_view moves = "3344251") {
    return {{.start = *parse_position(moves, shape), .computer_side = Side::o}, {}};
}

void open_review(TutorStage& stage, const Game& game = lost_game()) {
    stage.show(review_screen(reviewed(game, ""), stage.connect_services()));
    stage.settle();
}

TEST(ReviewScreen, OpensOnThePlayersLosingMove) {
    TutorStage stage;
    open_review(stage);
    EXPECT_TRUE(stage.shows("Move 4 of 7"));
    EXPECT_EQ(stage.panel(), R"(
 WHO WAS WINNING
               ████████████
 ●             ████████████
   ──────────?──?──────────
 ●          ███ │
                │
                ▲
 Accuracy ● 48% ● 0%
 Turning point move 4
 Move 4: You (Yellow) played
 d2, a mistake.
 This allows a double
 threat. After d2 b1, Red
 has two threats at once, on
 a1 and e1, and Yellow can
 block only one.
 Lesson: Double threats
)");
}

TEST(ReviewScreen, FitsAPhoneInAscii) {
    TutorStage stage({40, 16}, bare_terminal);
    open_review(stage);
    EXPECT_EQ(stage.picture(), R"(
 REVIEW                     Move 4 of 7
  = W9 L2 L2  =    WHO WAS WINNING
4 .  .  .  .  . |  O         ########
3 .  .  .  .  . |    ------?-?-------
2 .  .  X >X< . |  X       ""|
1a1 b1 >O<>O<e1 |            ^
--A--B--C--D--E--  O 48% X 0%
                   Turning point 4
 Move 4: You (X) played d2, a mistake.
 This allows a double threat. After d2
 b1, O has two threats at once, on a1
 and e1, and X can block only one.
 Lesson: Double threats


 <>  Enter better  ^v  ? help  Esc
)");
}

TEST(ReviewScreen, AnswersKeysWhileItWorksAndKeepsThePlayersPlace) {
    TutorStage stage;
    stage.show(review_screen(reviewed(lost_game(), ""), stage.connect_services()));
    stage.tap(Key::left);
    EXPECT_TRUE(stage.shows("Analysing…"));
    stage.settle();
    EXPECT_TRUE(stage.shows("Move 6 of 7"));
    EXPECT_TRUE(stage.shows("Every move loses."));
    stage.press(Key::up);
    EXPECT_TRUE(stage.shows("Move 4 of 7"));
}

TEST(ReviewScreen, PlaysOutTheBetterLineMoveByMove) {
    TutorStage stage;
    open_review(stage);
    stage.tap(Key::enter);
    EXPECT_TRUE(stage.shows("plays B instead of"));
    EXPECT_TRUE(stage.shows(" 1 of "));
    stage.wait(1500);
    EXPECT_TRUE(stage.shows(" 3 of "));
    stage.settle();
    EXPECT_TRUE(stage.shows("Yellow wins!"));
    stage.press(Key::left);
    EXPECT_FALSE(stage.shows("Yellow wins!"));
    stage.press(Key::up);
    EXPECT_TRUE(stage.shows("Move 4 of 7"));
}

TEST(ReviewScreen, RetriesFromBeforeTheMistakeAgainstPerfectPlay) {
    for (const std::vector<Key>& keys : {std::vector{kit::key('r')}, {Key::enter, Key::enter}}) {
        TutorStage stage;
        open_review(stage);
        for (const Key pressed : keys) {
            stage.press(pressed);
        }
        const Fields& options = stage.archive.games.at(0).record.options;
        EXPECT_EQ(options.at("moves"), "334");
        EXPECT_EQ(options.at("vs"), "perfect");
        EXPECT_EQ(options.at("computer"), "o");
    }
}

TEST(ReviewScreen, LeadsToTheLessonTheAnalysisBoardAndWhatFollows) {
    TutorStage stage;
    open_review(stage);
    stage.tap(kit::key('l'));
    EXPECT_TRUE(stage.shows("DOUBLE THREATS"));
    stage.tap(Key::escape);
    stage.press(Key::tab);
    EXPECT_TRUE(stage.shows("Yellow plays D, as in the"));
    EXPECT_TRUE(stage.shows("Red wins!"));
    stage.press(Key::escape);
    stage.press(kit::key('a'));
    EXPECT_TRUE(stage.shows("ANALYSIS"));
    EXPECT_TRUE(stage.shows("Move 4 of 7"));
}

TEST(ReviewScreen, OpensOnAMissedBlockAndPlaysOutAReasonWithOneKey) {
    TutorStage stage;
    stage.show(review_screen(
        {.board = *parse_position("4644466641333332212121", {}), .own_sides = {Side::o}},
        stage.connect_services()));
    stage.settle();
    EXPECT_TRUE(stage.shows("Move 21 of 22"));
    stage.press(Key::up);
    EXPECT_TRUE(stage.shows("Lesson: Odd and even rows"));
    stage.press(Key::tab);
    EXPECT_TRUE(stage.shows("Red plays A instead of B."));
    EXPECT_TRUE(stage.shows("7 of 7"));
    EXPECT_TRUE(stage.shows("threat on a5"));
}

TEST(ReviewScreen, IsReachedFromTheResultBoxAndLeftWithArrowsAndEnter) {
    TutorStage stage;
    stage.start("334425", std::nullopt, small_board);
    stage.drop('a');
    stage.press(Key::right);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Turning point"));
    for (const Key pressed : {Key::right, Key::right, Key::right, Key::enter}) {
        stage.press(pressed);
    }
    EXPECT_TRUE(stage.shows("Rematch"));
}

TEST(ReviewScreen, IsReachedFromAPastGame) {
    TutorStage stage;
    stage.show(replay_screen(past_game(lost_game(), ""), stage.connect_services()));
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Turning point"));
}

TEST(ReviewScreen, SaysWhatItCouldNotProveAtEverySize) {
    TutorStage stage;
    open_review(stage, lost_game({4, 20, 26}, "EEFFDCG"));
    for (const kit::Size size : {kit::Size{80, 24}, {40, 24}, {40, 30}, {200, 60}}) {
        stage.resize(size);
        EXPECT_TRUE(stage.shows("mistake")) << stage.picture();
    }
    stage.press(Key::home);
    EXPECT_TRUE(stage.shows("Too deep to solve"));
    stage.press(Key::right);
    EXPECT_TRUE(stage.shows("cannot be judged"));
    EXPECT_TRUE(stage.shows("● none"));
}

TEST(ReviewScreen, OpensOnADoubtfulMoveAndMarksItsEstimates) {
    TutorStage stage;
    open_review(stage, lost_game({4, 7, 9}, "EA"));
    EXPECT_TRUE(stage.shows("doubtful")) << stage.picture();
    EXPECT_TRUE(stage.shows("Estimated chance")) << stage.picture();
    EXPECT_TRUE(stage.shows("● none")) << stage.picture();
}

}  // namespace
}  // namespace arcade::connect
