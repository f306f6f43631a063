#include <set>

#include <gtest/gtest.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/training/counting.hpp"
#include "tests/support/stage.hpp"
#include "tests/ui/blackjack/screens/plate.hpp"
#include "ui/blackjack/screens/chart_view.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

using arcade::test::Stage;
using kit::Key;

constexpr kit::Abilities plain_terminal{kit::Colours::none, kit::Glyphs::ascii};

void open_chart(Stage& stage, const Rules& rules) {
    stage.show(chart_screen(stage.services(), rules));
    stage.settle();
}

void open_drill(Stage& stage, const Rules& rules = {.decks = 1}, std::string_view kind = "all") {
    stage.show(drill_screen(stage.services(), rules, *quiz_kind_named(kind)));
    stage.settle();
}

void give_habit(Stage& stage) {
    stage.archive.given_totals = {{.kind = "blackjack", .category = {{"table", "house"}}},
                                  {.kind = "blackjack",
                                   .category = {{"table", "casino"}},
                                   .sums = {{"erred/soft/18/9/stand/hit", 1}}}};
}

TEST(ChartScreen, ShowsAllThreeTablesAt80x24) {
    Stage stage;
    open_chart(stage, {.hit_soft_17 = true, .surrender = true});
    EXPECT_EQ(stage.picture(), R"(
 STRATEGY CHART   6D H17 DAS LS

  Hard   2  3  4  5  6  7  8  9 10  A     Soft   2  3  4  5  6  7  8  9 10  A
  4-7    H  H  H  H  H  H  H  H  H  H     A,2    H  H  H  D  D  H  H  H  H  H
  8      H  H  H  H  H  H  H  H  H  H     A,3    H  H  H  D  D  H  H  H  H  H
  9      H  D  D  D  D  H  H  H  H  H     A,4    H  H  D  D  D  H  H  H  H  H
  10     D  D  D  D  D  D  D  D  H  H     A,5    H  H  D  D  D  H  H  H  H  H
  11     D  D  D  D  D  D  D  D  D  D     A,6    H  D  D  D  D  H  H  H  H  H
  12     H  H  S  S  S  H  H  H  H  H     A,7    Ds Ds Ds Ds Ds S  S  H  H  H
  13     S  S  S  S  S  H  H  H  H  H     A,8    S  S  S  S  Ds S  S  S  S  S
  14     S  S  S  S  S  H  H  H  H  H     A,9    S  S  S  S  S  S  S  S  S  S
  15     S  S  S  S  S  H  H  H  R  R
  16     S  S  S  S  S  H  H  R ▸R  R     Pair   2  3  4  5  6  7  8  9 10  A
  17     S  S  S  S  S  S  S  S  S  Rs    2,2    P  P  P  P  P  P  H  H  H  H
  18+    S  S  S  S  S  S  S  S  S  S     3,3    P  P  P  P  P  P  H  H  H  H
                                          4,4    H  H  H  P  P  H  H  H  H  H
  Hard 16 v 10: surrender, else hit       5,5    D  D  D  D  D  D  D  D  H  H
   R    Surrender  -0.500 per $1 bet      6,6    P  P  P  P  P  H  H  H  H  H
   H    Hit        -0.535                 7,7    P  P  P  P  P  P  H  H  H  H
   S    Stand      -0.540                 8,8    P  P  P  P  P  P  P  P  P  Rp
   D    Double     -1.070                 9,9    P  P  P  P  P  S  P  P  S  S
   P    Split      pairs only             10,10  S  S  S  S  S  S  S  S  S  S
                                          A,A    P  P  P  P  P  P  P  P  P  P
 ←→↑↓ move  Tab table  I indices  ? help  Esc back
)");
}

TEST(ChartScreen, ShowsOneTableAtATimeOnASmallPlainTerminal) {
    Stage stage({40, 16}, plain_terminal);
    open_chart(stage, {});
    EXPECT_EQ(stage.picture(), R"(
 STRATEGY CHART   6D S17 DAS
  Hard   2  3  4  5  6  7  8  9 10  A
  4-7    H  H  H  H  H  H  H  H  H  H
  8      H  H  H  H  H  H  H  H  H  H
  9      H  D  D  D  D  H  H  H  H  H
  10     D  D  D  D  D  D  D  D  H  H
  11     D  D  D  D  D  D  D  D  D  H
  12     H  H  S  S  S  H  H  H  H  H
  13     S  S  S  S  S  H  H  H  H  H
  14     S  S  S  S  S  H  H  H  H  H
  15     S  S  S  S  S  H  H  H  H  H
  16     S  S  S  S  S  H  H  H >H  H
  17     S  S  S  S  S  S  S  S  S  S
  18+    S  S  S  S  S  S  S  S  S  S
  Hard 16 v 10: hit
 <>^v move  Tab table  ? help  Esc back
)");
    stage.press(Key::tab);
    for (int row = 0; row < 5; ++row) {
        stage.press(Key::down);
    }
    for (int column = 0; column < 4; ++column) {
        stage.press(Key::right);
    }
    EXPECT_EQ(stage.picture(), R"(
 STRATEGY CHART   6D S17 DAS
  Soft   2  3  4  5  6  7  8  9 10  A
  A,2    H  H  H  D  D  H  H  H  H  H
  A,3    H  H  H  D  D  H  H  H  H  H
  A,4    H  H  D  D  D  H  H  H  H  H
  A,5    H  H  D  D  D  H  H  H  H  H
  A,6    H  D  D  D  D  H  H  H  H  H
  A,7    S  Ds>Ds Ds Ds S  S  H  H  H
  A,8    S  S  S  S  S  S  S  S  S  S
  A,9    S  S  S  S  S  S  S  S  S  S




  Soft 18 v 4: double, else stand
 <>^v move  Tab table  ? help  Esc back
)");
}

TEST(ChartScreen, TheArrowsAloneReachEveryTable) {
    Stage stage({40, 16});
    open_chart(stage, {.decks = 1});
    for (int row = 0; row < 10; ++row) {
        stage.press(Key::up);
    }
    EXPECT_TRUE(stage.shows("A,A v 10: split"));
    stage.press(Key::down);
    EXPECT_TRUE(stage.shows("Hard 7 v 10: hit"));
    stage.type("?");
    EXPECT_TRUE(stage.shows("STRATEGY CHART"));
}

TEST(ChartScreen, IsComputedOffTheScreensThreadAndCanBeLeftMeanwhile) {
    Stage stage;
    stage.show(chart_screen(stage.services(), {}));
    EXPECT_TRUE(stage.shows("Working it out"));
    stage.tap(Key::escape);
    stage.settle();
    EXPECT_TRUE(stage.shows("HOME"));
}

TEST(ChartScreen, EveryThemeColoursEveryAction) {
    const Chart chart = Chart::compute({.decks = 1, .surrender = true}).value();
    for (const std::string_view theme : kit::theme_names) {
        const kit::Appearance appearance(theme);
        kit::Canvas canvas({80, 22}, appearance);
        draw_chart(canvas, canvas.bounds(), {chart});
        std::set<kit::Colour> backgrounds;
        for (int cell = 0; cell < 80 * 22; ++cell) {
            backgrounds.insert(canvas.at({cell % 80, cell / 80}).style.background);
        }
        // With the page and the cursor.
        EXPECT_EQ(backgrounds.size(), all_actions.size() + 2) << theme;
    }
}

TEST(SlowChartScreen, TheFirstAndLastHardRowsStandForAllBeyondThem) {
    for (int table = 0; table < 2 * most_decks; ++table) {
        const Rules rules{.decks = 1 + table / 2, .hit_soft_17 = table % 2 == 1, .surrender = true};
        const Chart chart = Chart::compute(rules).value();
        for (const auto& [situation, cell] : chart.cells()) {
            if (situation.shape == Situation::Shape::hard) {
                EXPECT_EQ(chart_advice(cell.values),
                          chart_advice(chart.values(ChartCursor::at(situation).situation())))
                    << describe(rules) << ": " << to_string(situation);
            }
        }
    }
}

TEST(DrillScreen, DealsAMistakeFromTheTableAndExplainsTheAnswer) {
    Stage stage({40, 16}, plain_terminal);
    give_habit(stage);
    open_drill(stage);
    EXPECT_EQ(stage.picture(), R"(
 DRILL   1D S17 DAS
            +-----+ +-----+      +--+++
     Dealer |9    | |/\/\/|      |::|||
          9 |  C  | |\/\/\|      |::|||
            |    9| |/\/\/|      +--+++
            +-----+ +-----+
     +-- BLACKJACK PAYS 3 TO 2 ---+
       Missed before. Your play?
            +-----+ +-----+
        You |A    | |7    |
    8 or 18 |  H  | |  H  |
            |    A| |    7|
            +-----+ +-----+
  [ Hit  ] [Stand ] [Double]
          1 hand to put right
 <>  Enter select  ? help  Esc back
)");
    stage.type("s");
    EXPECT_EQ(stage.picture(), R"(
 DRILL   1D S17 DAS        0 of 1 right
            +-----+ +-----+      +--+++
     Dealer |9    | |/\/\/|      |::|||
          9 |  C  | |\/\/\|      |::|||
            |    9| |/\/\/|      +--+++
            +-----+ +-----+
     +-- BLACKJACK PAYS 3 TO 2 ---+
        No: hit on soft 18 v 9.
            +-----+ +-----+
        You |A    | |7    |
    8 or 18 |  H  | |  H  |
            |    A| |    7|
            +-----+ +-----+
          [ Next  ] [ Chart ]
        Hit -0.087  Stand -0.179
 <>  Enter select  ? help  Esc back
)");
    stage.type("c");
    EXPECT_TRUE(stage.shows("Soft 18 v 9: hit"));
    stage.press(Key::escape);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Your play?"));
    EXPECT_TRUE(stage.shows("1 hand to put right"));
}

TEST(DrillScreen, AHandPutRightStaysSoInTheNextDrill) {
    Stage stage;
    give_habit(stage);
    open_drill(stage);
    EXPECT_TRUE(stage.shows("1 hand to put right"));
    stage.type("h");
    EXPECT_TRUE(stage.shows("Right: hit on soft 18 v 9."));
    EXPECT_TRUE(stage.shows("1 of 1 right"));
    stage.press(Key::escape);
    open_drill(stage);
    EXPECT_TRUE(stage.shows("Your play?"));
    EXPECT_FALSE(stage.shows("to put right"));
}

TEST(DrillScreen, AnActionThatIsNotOpenIsNoAnswer) {
    Stage stage;
    give_habit(stage);
    open_drill(stage);
    const auto before = stage.archive.preferences;
    stage.type("rp");
    EXPECT_TRUE(stage.shows("Only two cards of equal value split."));
    EXPECT_TRUE(stage.shows("Your play?"));
    EXPECT_EQ(stage.archive.preferences, before);
}

TEST(DrillScreen, AHeldEnterAnswersOnce) {
    Stage stage;
    open_drill(stage);
    for (int repeat = 0; repeat < 150; ++repeat) {
        stage.tap(Key::enter);
        stage.wait(33);
    }
    EXPECT_TRUE(stage.shows(" of 1 right"));
    EXPECT_TRUE(stage.shows("Next"));
}

TEST(DrillScreen, ATrueCountIsJudgedFromTheTray) {
    Stage stage({40, 16});
    open_drill(stage, {}, "true-count");
    EXPECT_EQ(stage.picture(), R"(
 DRILL   6D S17 DAS


                  tray
             6┤           │
             5┤           │
             4┤           │
             3┤           │
             2┤███████████│
             1┤███████████│
              └▀▀▀▀▀▀▀▀▀▀▀┘

     Running count +13. True count?
              _   Answer

 Enter answer  ↑↓ count  ? help  Esc
)");
    stage.type("99");
    stage.press(Key::enter);
    EXPECT_TRUE(arcade::test::shows_on_a_plate(stage, "No: ")) << stage.picture();
    EXPECT_TRUE(stage.shows("0 of 1 right"));
}

TEST(DrillScreen, OnlyAWrongAnswerGetsThePlateOfACorrection) {
    Stage stage;
    give_habit(stage);
    open_drill(stage);
    stage.type("s");
    EXPECT_TRUE(arcade::test::shows_on_a_plate(stage, "No: hit")) << stage.picture();

    Stage other;
    give_habit(other);
    open_drill(other);
    other.type("h");
    EXPECT_TRUE(other.shows("Right: hit"));
    EXPECT_FALSE(arcade::test::shows_on_a_plate(other, "Right: hit"));
}

TEST(CountdownScreen, TimesTheDeckFromTheFirstCardToTheLast) {
    Stage stage;
    stage.show(drill_screen(stage.services(), {}, *quiz_kind_named("countdown")));
    stage.wait(60'000);
    for (int card = 0; card < 50; ++card) {
        stage.tap(Key::enter);
        stage.wait(500);
    }
    Random same(Seed{1});
    stage.type(std::to_string(Countdown::shuffled({}, same).question.least));
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Right: the running count is"));
    stage.type("p");
    EXPECT_TRUE(stage.shows("1 of 1 right. Best 24.5 s."));
}

TEST(DrillScreen, AllFiveAnswersFitTheSmallestTerminal) {
    Stage stage({40, 16});
    open_drill(stage, {.decks = 1, .surrender = true});
    EXPECT_TRUE(stage.shows("Hit  Stand  Double  Split  Surrender"));
}

}  // namespace
}  // namespace arcade::blackjack
