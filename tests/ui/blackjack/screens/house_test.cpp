#include <gtest/gtest.h>

#include "tests/ui/blackjack/screens/seats.hpp"

namespace arcade::blackjack::test {
namespace {

class HouseTableScreen : public testing::Test {
protected:
    HouseTableScreen() { sit_down(stage, HouseOptions{}, ace_eight_against_five); }

    Stage stage{{80, 24}, no_colour};
};

TEST_F(HouseTableScreen, DecliningTheRulesSaysSoAndLeaves) {
    EXPECT_TRUE(stage.shows("Accept these rules?"));
    stage.press(Key::right);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("HOME"));
    EXPECT_TRUE(stage.shows("You have quit Blackjack."));
    EXPECT_FALSE(stage.archive.latest_unfinished(game_kind));
}

TEST_F(HouseTableScreen, CardsSlideFromTheShoe) {
    stage.resize({40, 16});
    stage.tap(Key::enter);
    stage.wait(430);
    EXPECT_EQ(stage.picture(), R"(
 BLACKJACK        Won 0  Lost 0  Push 0
            ╭─────╮              ╭──╮╮╮
     Dealer │5    │              │░░│││
          5 │  ♥  │              │░░│││
            │    5│              ╰──╯╯╯
            ╰─────╯        ╭──╮
     ╰──── DEALER DRAWS TO │░░│───╯
                           │░░│
            ╭─────╮        ╰──╯
        You │A    │
    1 or 11 │  ♣  │
            │    A│
            ╰─────╯
          [  Hit  ] [ Stand ]

 ←→  Enter select  ? help  Esc menu
)");
}

TEST_F(HouseTableScreen, TheSecondDrawIsAnnounced) {
    stage.type("ys");
    EXPECT_EQ(stage.picture(), R"(
 BLACKJACK   house table                                  Won 0  Lost 0  Push 0
                  ╭─────────╮ ╭─────────╮ ╭─────────╮ ╭─────────╮     ╭─────╮╮╮
                  │5        │ │/\/\/\/\/│ │/\/\/\/\/│ │/\/\/\/\/│     │/\/\/│││
                  │  ♥   ♥  │ │\/\/\/\/\│ │\/\/\/\/\│ │\/\/\/\/\│     │\/\/\│││
           Dealer │         │ │/\/\/\/\/│ │/\/\/\/\/│ │/\/\/\/\/│     │/\/\/│││
                5 │    ♥    │ │\/\/\/\/\│ │\/\/\/\/\│ │\/\/\/\/\│     ╰─────╯╯╯
                  │         │ │/\/\/\/\/│ │/\/\/\/\/│ │/\/\/\/\/│
                  │  ♥   ♥  │ │\/\/\/\/\│ │\/\/\/\/\│ │\/\/\/\/\│
                  │        5│ │/\/\/\/\/│ │/\/\/\/\/│ │/\/\/\/\/│
                  ╰─────────╯ ╰─────────╯ ╰─────────╯ ╰─────────╯
         ╰──────────────────── DEALER DRAWS TO 18 ────────────────────╯
                 The dealer took 2 cards. Last chance to draw.
                            ╭─────────╮ ╭─────────╮
                            │A        │ │8        │
                            │         │ │  ♦   ♦  │
                        You │         │ │    ♦    │
                    9 or 19 │    ♣    │ │  ♦   ♦  │
                            │         │ │    ♦    │
                            │         │ │  ♦   ♦  │
                            │        A│ │        8│
                            ╰─────────╯ ╰─────────╯
                              [  Hit  ] [ Stand ]

 ←→ choose  Enter select  H hit  S stand  ? help  Esc menu
)");
}

TEST(HouseLastChanceScreen, ShowsASoftTotalAndLightsHitWhereStandingMustLose) {
    Stage stage;
    sit_down(stage, HouseOptions{}, Seed{12});
    stage.type("ys");
    EXPECT_TRUE(stage.shows("6 or 16"));
    stage.press(Key::enter);
    EXPECT_EQ(moves(stage).back(), "H");
}

TEST(HouseTableOnTwentyOne, AsksNothingMore) {
    std::uint64_t number = 0;
    const auto is_natural = [](Seed seed) {
        HouseGame game({}, SeedSequence(seed).next());
        return game.play(HouseMove::deal()) && game.player_total() == 21;
    };
    while (!is_natural(Seed{number})) {
        ++number;
    }
    Stage stage;
    sit_down(stage, HouseOptions{}, Seed{number});
    stage.type("y");
    EXPECT_EQ(moves(stage), (std::vector<std::string>{"D", "S", "S", "A1"}));
    EXPECT_TRUE(stage.shows("Your total: 21") && stage.shows("Play again")) << stage.picture();
}

TEST_F(HouseTableScreen, OffersTheBestCountOfAcesAndTakesAnother) {
    stage.type("yss");
    EXPECT_TRUE(stage.shows("How many aces count as 11?"));
    EXPECT_TRUE(stage.shows("That makes 19, your best."));
    stage.press(Key::left);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Your total: 9 · Dealer's total: 21"));
}

TEST_F(HouseTableScreen, TheHoleCardFlipsBeforeTheTallyChanges) {
    stage.resize({40, 16});
    stage.type("yss");
    stage.tap(Key::enter);
    stage.wait(240);
    EXPECT_EQ(stage.picture(), R"(
 BLACKJACK        Won 0  Lost 0  Push 0
           ╭────╭───╮──╭─────╮   ╭──╮╮╮
    Dealer │5   │\/\│\/│/\/\/│   │░░│││
         5 │  ♥ │/\/│/\│\/\/\│   │░░│││
           │    │\/\│\/│/\/\/│   ╰──╯╯╯
           ╰────╰───╯──╰─────╯
     ╰──── DEALER DRAWS TO 18 ────╯

            ╭─────╮ ╭─────╮
        You │A    │ │8    │
         19 │  ♣  │ │  ♦  │
            │    A│ │    8│
            ╰─────╯ ╰─────╯


 ? help  Esc menu
)");
    stage.settle();
    EXPECT_EQ(stage.picture(), R"(
 BLACKJACK        Won 0  Lost 1  Push 0
           ╭───╭───╭───╭─────╮   ╭──╮╮╮
    Dealer │5  │2  │5  │9    │   │░░│││
        21 │  ♥│  ♠│  ♣│  ♥  │   │░░│││
           │   │   │   │    9│   ╰──╯╯╯
           ╰───╰───╰───╰─────╯
              Dealer wins!
  Your total: 19 · Dealer's total: 21
            ╭─────╮ ╭─────╮
        You │A    │ │8    │
         19 │  ♣  │ │  ♦  │
            │    A│ │    8│
            ╰─────╯ ╰─────╯
     [ Play again ] [   Leave    ]

 ←→  Enter select  ? help  Esc menu
)");
}

TEST_F(HouseTableScreen, PlayingAgainDealsWithAnimationAndLeavingEndsTheGame) {
    stage.type("yss1");
    stage.wait(10'000);
    stage.tap(Key::enter);
    EXPECT_TRUE(stage.stack.animating());
    while (!stage.shows("Play again")) {
        stage.press(Key::enter);
    }
    stage.type("n");
    EXPECT_TRUE(stage.shows("HOME"));
    EXPECT_TRUE(stage.archive.games.front().summary.finished);
    EXPECT_EQ(lookup(stage.archive.games.front().summary.sums, "rounds"), 2);
}

TEST_F(HouseTableScreen, AHeldKeyTakesOneCard) {
    stage.type("y");
    for (int repeat = 0; repeat < 150; ++repeat) {
        stage.tap(kit::key('h'));
        stage.wait(33);
    }
    EXPECT_EQ(moves(stage), (std::vector<std::string>{"D", "H"}));
}

TEST_F(HouseTableScreen, ResumesAtEveryStepAsItWas) {
    for (const char* const step : {"y", "s", "s", "1"}) {
        stage.type(step);
        Stage later({80, 24}, no_colour);
        later.show(play_screen(*Session<HouseGame>::resume(*stage.archive.open(GameId{0})),
                               later.services()));
        EXPECT_EQ(later.picture(), stage.picture());
    }
}

TEST_F(HouseTableScreen, ReplaysWithTheDealersCardsHiddenUntilTheEnd) {
    stage.type("yss1n");
    stage.show(*replay_screen(stage.archive.games.front().record));
    stage.press(Key::left);
    EXPECT_TRUE(stage.shows("Dealer wins!"));
    stage.press(Key::left);
    EXPECT_TRUE(stage.shows("Move 3 of 5"));
    EXPECT_FALSE(stage.shows("21"));
}

TEST(HouseRulesPage, TheTitleOnTheClothHasTheBannersColours) {
    Stage large{{200, 55}};
    sit_down(large, HouseOptions{}, ace_eight_against_five);
    const kit::Canvas canvas = large.canvas();
    const auto has = [&](std::string_view role) {
        const kit::Colour colour = canvas.appearance().colour(role);
        for (int y = 1; y < canvas.size().height / 2; ++y) {
            for (const kit::Cell& cell : canvas.row(y)) {
                if (cell.style.background == colour || cell.style.foreground == colour) {
                    return true;
                }
            }
        }
        return false;
    };
    EXPECT_TRUE(has("banner.5"));
    EXPECT_FALSE(has("logo.5"));
}

}  // namespace
}  // namespace arcade::blackjack::test
