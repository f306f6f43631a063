#include <gmock/gmock.h>

#include "tests/ui/blackjack/screens/seats.hpp"
#include "ui/blackjack/figures/statistics.hpp"

namespace arcade::blackjack::test {
namespace {

TEST(BlackjackTables, StandSideBySideAndEnterAloneReachesTheCasino) {
    Stage stage;
    stage.show(tables_screen(stage.services()));
    for (const kit::Size size : {kit::Size{40, 16}, {50, 25}, {80, 24}, {120, 40}, {200, 55}}) {
        stage.resize(size);
        EXPECT_THAT(stage.picture(), testing::ContainsRegex("Casino table[^\n]*House table"));
        EXPECT_THAT(stage.picture(),
                    testing::ContainsRegex("Rules +Chart +Drills +Coaching +Plan"));
    }
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Place your bet."));
}

TEST(BlackjackTables, OpenOnTheOneThatWasPlayedLast) {
    Stage stage;
    stage.show(tables_screen(stage.services()));
    stage.press(Key::right);
    stage.press(Key::enter);
    stage.show(tables_screen(stage.services()));
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Accept these rules?"));
}

TEST(BlackjackTables, EachPageBelowThemHasAPictureOfItsOwn) {
    Stage stage;
    stage.show(tables_screen(stage.services()));
    stage.press(Key::down);
    for (const char* const text :
         {"Well-known tables", "STRATEGY CHART", "Not tried yet.", "Hi-Lo: what a card counts"}) {
        stage.press(Key::enter);
        EXPECT_TRUE(stage.shows(text)) << stage.picture();
        stage.press(Key::escape);
        stage.press(Key::right);
    }
}

TEST(BlackjackSetUp, WorksOutTheEdgeInTheBackgroundAndRemembersTheRules) {
    Stage stage;
    stage.show(set_up_screen(stage.services()));
    EXPECT_TRUE(stage.shows("House edge …"));
    stage.settle();
    EXPECT_TRUE(stage.shows("House edge 0.40% with best play"));
    stage.tap(Key::up);
    stage.tap(Key::right);
    EXPECT_FALSE(stage.shows("edge 0.40%"));
    stage.settle();
    EXPECT_TRUE(stage.shows("House edge 1.76% with best play"));
    stage.tap(Key::enter);
    EXPECT_TRUE(stage.shows("Place your bet."));
    stage.show(set_up_screen(stage.services()));
    EXPECT_TRUE(stage.shows("6:5"));
}

TEST(BlackjackSetUp, TheRulesAreKeptWithoutStartingAGame) {
    Stage stage;
    stage.show(tables_screen(stage.services()));
    // Under Rules, the casino pays 6:5 and its dealer hits soft 17.
    for (const Key pressed :
         {Key::down, Key::enter, Key::up, Key::right, Key::up, Key::right, Key::escape, Key::up}) {
        stage.press(pressed);
    }
    EXPECT_TRUE(stage.shows("hits soft 17")) << stage.picture();
    const auto kept = last_set_up(stage.archive);
    EXPECT_EQ(kept.table, Table::casino);
    EXPECT_EQ(kept.casino.rules, (Rules{.hit_soft_17 = true, .pays = six_to_five}));
}

TEST(BlackjackSetUp, APresetAndTheOtherRulesReachTheTable) {
    Stage stage;
    stage.show(set_up_screen(stage.services(), Rules{}));
    for (const Key pressed : {Key::up, Key::up, Key::up, Key::up, Key::left, Key::left}) {
        stage.tap(pressed);
    }
    EXPECT_TRUE(stage.shows("European"));
    // On to All rules, and up to the greatest bet.
    for (const Key pressed : {Key::down, Key::down, Key::down, Key::down, Key::down, Key::enter,
                              Key::up, Key::right, Key::enter, Key::up, Key::enter}) {
        stage.tap(pressed);
    }
    Rules expected = *preset_rules("european");
    expected.max_bet = Money::dollars(100);
    EXPECT_EQ(CasinoGame::decode_options(stage.archive.games.at(0).record.options)->rules,
              expected);
}

TEST(BlackjackSetUp, RefusesABuyInOfNothing) {
    Stage stage;
    stage.show(set_up_screen(stage.services(), Rules{}));
    for (int row = 0; row < 6; ++row) {
        stage.tap(Key::up);
    }
    stage.tap(kit::key('0'));
    stage.tap(Key::enter);
    EXPECT_TRUE(stage.shows("must be more than $0"));
    EXPECT_TRUE(stage.archive.games.empty());
}

TEST(BlackjackStatistics, SetLuckApartFromSkillAndNameTheCostliestHabits) {
    const Totals house{
        .category = {{"table", "house"}}, .results = {2, 1, 0}, .sums = {{"rounds", 3}}};
    const Totals casino{.category = {{"table", "casino"}},
                        .results = {20, 25, 5},
                        .sums = {{"rounds", 50},
                                 {"blackjacks", 2},
                                 {"decisions", 60},
                                 {"staked", 50'000},
                                 {"won", -4'500},
                                 {"expected", -200},
                                 {"erred/hard/16/10/stand/hit", 4},
                                 {"cost/hard/16/10/stand/hit", 24},
                                 {"erred/pair/10/6/split/stand", 1},
                                 {"cost/pair/10/6/split/stand", 240},
                                 {"erred/insured", 2},
                                 {"cost/insured", 70}},
                        .peaks = {{"pool", 13'500}}};
    std::string page = "\n";
    for (const kit::Figure& figure : statistics({casino, house})) {
        page += figure.label + (figure.value.empty() ? "" : " | " + figure.value) + "\n";
    }
    EXPECT_EQ(page, R"(
House table: 3 rounds
Won | 2 (67%)
Lost | 1
Streak | none

Casino table: 50 rounds
Won | 20 (40%)
Lost | 25
Tied | 5
Streak | none
Most chips | $135
Blackjacks | 2

Right decisions
Perfect | 53 of 60 (88%)

Luck and skill
Staked | $500
Winnings | -$45
Expected | -$2
Your choices | -$3.34
Luck | -$39.66

Costliest habits
10,10 v 6 | stand, not split: -$2.40 (1×)
Insurance | decline, not take: -$0.70 (2×)
Hard 16 v 10 | hit, not stand: -$0.24 (4×)
)");
}

TEST(BlackjackReplay, RefusesAGameFromATableThatItDoesNotKnow) {
    const Record record{"blackjack", {{"table", "spanish"}}};
    EXPECT_FALSE(replay_screen(record));
    EXPECT_FALSE(Session<CasinoGame>::resume({record, nullptr}));
    EXPECT_FALSE(Session<HouseGame>::resume({record, nullptr}));
}

}  // namespace
}  // namespace arcade::blackjack::test
