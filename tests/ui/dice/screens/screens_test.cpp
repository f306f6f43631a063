#include "ui/dice/screens/screens.hpp"

#include <gmock/gmock.h>

#include "tests/support/stage.hpp"

namespace arcade::dice {
namespace {

using kit::Key;

class DiceScreens : public testing::Test {
protected:
    void start(int dollars = 100) {
        stage.show(new_game({Money::dollars(dollars)}, stage.services()));
    }
    std::vector<std::string>& moves() { return stage.archive.games.back().record.moves; }

    test::Stage stage;
};

TEST_F(DiceScreens, ALargeAmountShortensItsCallInsteadOfCuttingIt) {
    start(50'000);
    for (const char* const bet : {"s100", "s10000"}) {
        stage.type(bet);
        stage.press(Key::enter);
    }
    EXPECT_THAT(stage.picture(), testing::ContainsRegex("[0-9] Sevens +(-.100|\\+.400) "));
    EXPECT_THAT(stage.picture(), testing::ContainsRegex("[0-9] S +(-.10|\\+.40),000 "));
}

TEST_F(DiceScreens, EnterAloneStartsAndRolls) {
    stage.show(set_up_screen(stage.services()));
    stage.press(Key::enter);
    stage.press(Key::enter);
    stage.type("h25");
    stage.press(Key::enter);
    EXPECT_EQ(moves(), (std::vector<std::string>{"S1000", "H2500"}));
    stage.settings.ascii = true;
    EXPECT_EQ(stage.picture(), R"(
 OVER/UNDER 7                                                         Pool $115

  Last rolls                                                 The pool
   9 on High   +$25     +-----------+      +-----------+     $115 +          o
   9 on Sevens -$10     |  o     o  |      |  o        |          |         **
                        |           |      |           |          |        **
                        |  o     o  |      |     o     |          |       **
                        |           |      |           |     $100 +o------**--
                        |  o     o  |      |        o  |          |****  **
                        +-----------+      +-----------+          |   ****
                                                              $90 +    *o

                            6 + 3 = 9   You won $25!

     +--------------------+  +--------------------+  #====================#
     |        LOW         |  |       SEVENS       |  #        HIGH        #
     |       2 to 6       |  |         7          |  #      8 to 12       #
     | pays 1:1  15 in 36 |  | pays 4:1  6 in 36  |  # pays 1:1  15 in 36 #
     +--------------------+  +--------------------+  #====================#
                                                            Bet $25



 <> call  Enter roll  ^v bet  C cash out  0-9 type  ? help  Esc menu
)");
}

TEST_F(DiceScreens, ARollIsSavedAtOnceButShownOnlyWhenTheDiceStop) {
    stage.resize({40, 16});
    start();
    stage.tap(Key::enter);
    stage.wait(500);
    EXPECT_EQ(moves().size(), 1U);
    stage.settings.colour = false;
    EXPECT_EQ(stage.picture(), R"(
 OVER/UNDER 7                 Pool $100
       ╭───────╮    ╭───────╮
       │ ●     │    │ ●   ● │
       │   ●   │    │       │
       │     ● │    │ ●   ● │
       ╰───────╯    ╰───────╯

╭───────────╮┏━━━━━━━━━━━┓╭───────────╮
│    LOW    │┃  SEVENS   ┃│   HIGH    │
│  2 to 6   │┃     7     ┃│  8 to 12  │
│ pays 1:1  │┃ pays 4:1  ┃│ pays 1:1  │
│ 15 in 36  │┃  6 in 36  ┃│ 15 in 36  │
╰───────────╯┗━━━━━━━━━━━┛╰───────────╯
                Bet $10

 ←→  Enter roll  ↑↓ bet  ? help  Esc
)");
    stage.settle();
    EXPECT_TRUE(stage.shows("Pool $90"));
}

TEST_F(DiceScreens, ASevenIsCelebratedAndItsTrophyAnnouncedOnlyOnceTheDiceStop) {
    start(10'000);
    stage.settings.ascii = true;
    while (!stage.shows("You won")) {
        stage.wait(kit::Stack::repeat_gap);
        stage.tap(Key::enter);
        EXPECT_FALSE(stage.shows("Trophy"));
        stage.wait(1000);
    }
    EXPECT_TRUE(stage.shows("* SEVENS! *"));
    EXPECT_TRUE(stage.shows("Trophy: Lucky seven"));
    stage.wait(2000);
    EXPECT_FALSE(stage.shows("SEVENS!"));
}

TEST_F(DiceScreens, ABadBetIsRefusedWithItsReason) {
    start();
    for (const auto& [typed, reason] : {std::pair{"101", "You cannot bet $101. You have $100."},
                                        {"-5", "A bet cannot be negative."},
                                        {"1.000", "is unclear"},
                                        {"0.001", "fraction of a cent"}}) {
        stage.type(typed);
        stage.press(Key::enter);
        EXPECT_TRUE(stage.shows(reason)) << typed;
        EXPECT_TRUE(stage.shows("Bet $10\n"));
    }
    EXPECT_TRUE(moves().empty());
}

TEST_F(DiceScreens, ABetOfNothingCashesOut) {
    start();
    stage.type("0");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("You leave with $100."));
    EXPECT_TRUE(stage.shows("Goodbye!"));
}

TEST_F(DiceScreens, GoingBrokeOffersAnotherGame) {
    start(7);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Your pool is empty."));
    EXPECT_TRUE(stage.shows("You lost!"));
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Pool $7"));
    EXPECT_EQ(stage.archive.games.size(), 2U);
}

TEST_F(DiceScreens, SetUpTakesAPasteAndIsRemembered) {
    stage.show(set_up_screen(stage.services()));
    stage.press(Key::up);
    stage.paste("1 000,50\n");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Pool $1,000.50"));
    stage.show(set_up_screen(stage.services()));
    EXPECT_TRUE(stage.shows("$1,000.50"));
}

TEST_F(DiceScreens, AResumedGameHasItsLastBet) {
    start();
    stage.type("l15");
    stage.press(Key::enter);
    const std::string before = stage.picture();
    stage.show(
        play_screen(*Session<Game>::resume(*stage.archive.open(GameId{0})), stage.services()));
    EXPECT_EQ(stage.picture(), before);
}

TEST_F(DiceScreens, ASpaceWithinAnAmountConfirmsNothing) {
    stage.show(set_up_screen(stage.services()));
    stage.press(Key::up);
    stage.type("5 000");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Pool $5,000"));
    stage.type("1 000");
    stage.press(Key::enter);
    stage.press(Key::space);
    EXPECT_EQ(moves(), (std::vector<std::string>{"S100000", "S100000"}));
}

}  // namespace
}  // namespace arcade::dice
