#include "ui/home/home.hpp"

#include <gtest/gtest.h>

#include "app/games/games.hpp"
#include "engine/dice/game.hpp"
#include "tests/support/stage.hpp"

namespace arcade::home {
namespace {

using kit::Key;

class Home : public testing::Test {
protected:
    /// A game of dice with that many bets of $1.
    void play_dice(int rolls) {
        Session<dice::Game> session({}, Seed{1}, stage.archive);
        for (int roll = 0; roll < rolls; ++roll) {
            ASSERT_TRUE(session.play({Money::dollars(1), dice::Call::high}));
        }
    }

    test::Stage stage;
    Catalogue catalogue{std::vector(3, app::dice_entry().description)};
    Context context{catalogue, stage.services(), stage.settings};
};

TEST_F(Home, ShowsEachGameAndWhatCanBeContinued) {
    play_dice(2);
    stage.settings.ascii = true;
    stage.show(home_screen(context));
    EXPECT_EQ(stage.picture(), R"(
 TERMINAL ARCADE

           ___  __  _               _          _   _   __  _   _   __
            |  |_  |_) |\/| | |\ | |_| |      |_| |_) /   |_| | \ |_
            |  |__ | \ |  | | | \| | | |__    | | | \ \__ | | |_/ |__

 +-----------------------+ +-----------------------+ +-----------------------+
 |                       | |                       | |                       |
 |                       | |                       | |                       |
 | +-------+   +-------+ | | +-------+   +-------+ | | +-------+   +-------+ |
 | | o     |   | o   o | | | | o     |   | o   o | | | | o     |   | o   o | |
 | |   o   |   |       | | | |   o   |   |       | | | |   o   |   |       | |
 | |     o |   | o   o | | | |     o |   | o   o | | | |     o |   | o   o | |
 | +-------+   +-------+ | | +-------+   +-------+ | | +-------+   +-------+ |
 |                       | |                       | |                       |
 |                       | |                       | |                       |
 |    1 Over/Under 7     | |    2 Over/Under 7     | |    3 Over/Under 7     |
 |     Call the dice     | |     Call the dice     | |     Call the dice     |
 +-----------------------+ +-----------------------+ +-----------------------+

                 Continue Over/Under 7: Pool $102 after 2 rolls
                   History    Statistics    Settings    Quit

 <^v> choose  Enter play  1-3 game  C continue  Q quit  ? help
)");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Last rolls"));
}

TEST_F(Home, TheArrowsReachEveryPageAtEverySize) {
    for (const auto& [size, downs] : {std::pair{kit::Size{80, 24}, 1}, {{40, 16}, 3}}) {
        stage.resize(size);
        stage.show(home_screen(context));
        ASSERT_TRUE(stage.shows("History"));
        for (int i = 0; i < downs; ++i) {
            stage.press(Key::down);
        }
        for (const char* page : {"HISTORY", "STATISTICS", "SETTINGS"}) {
            stage.press(Key::enter);
            EXPECT_TRUE(stage.shows(page));
            stage.press(Key::escape);
            stage.press(Key::right);
        }
    }
    stage.press(Key::enter);
    EXPECT_TRUE(stage.stack.finished());
}

TEST_F(Home, HistoryFetchesOlderGamesAsItGoesDown) {
    play_dice(3);
    for (int game = 0; game < 450; ++game) {
        play_dice(1);
    }
    stage.show(history_screen(context));
    for (int page = 0; page < 46; ++page) {
        stage.press(Key::page_down);
    }
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Roll 3 of 3"));
}

TEST_F(Home, AGameOfAnUnknownKindIsExplained) {
    stage.archive.games.push_back({{.kind = "chess", .moves = {"e4"}}, {}});
    stage.show(history_screen(context));
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("has no game called \"chess\""));
}

TEST_F(Home, StatisticsAreCharted) {
    catalogue.games.resize(1);
    stage.archive.given_totals = {
        {.kind = "dice",
         .games = 2,
         .results = {3, 9, 0},
         .streak = -2,
         .best_streak = 2,
         .sums = {{"rolls", 12}, {"staked", 12000}, {"won", -6000}, {"expected", -2000}},
         .peaks = {{"pool", 14000}}}};
    stage.settings.colour = false;
    stage.resize({64, 16});
    stage.show(statistics_screen(context));
    EXPECT_EQ(stage.picture(), R"(
 STATISTICS
 Over/Under 7

 12 ROLLS IN 2 GAMES
 Won, lost               3, 9           ██████▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓
 Streak                  lost 2 (best 2)
 Best pool               $140

 AGAINST THE ODDS
 Staked                  $120
 Winnings                -$60           ██████████████████████
 Expected                -$20           ███████
 Luck                    -$40           ███████████████


 ←→ game  ? help  Esc back
)");
}

TEST_F(Home, SettingsKeepWhatWasChangedAndNotWhatAnOptionOverrides) {
    stage.settings.ascii = true;
    stage.show(settings_screen(context));
    stage.press(Key::down);
    stage.type("Q? x");
    stage.press(Key::down);
    stage.press(Key::right);
    EXPECT_EQ(stage.settings.theme, "classic");
    EXPECT_EQ(kit::Settings::decode(stage.archive.recall("settings")),
              (kit::Settings{.name = "Q? x", .theme = "classic"}));
}

}  // namespace
}  // namespace arcade::home
