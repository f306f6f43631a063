#include "ui/home/home.hpp"

#include <gtest/gtest.h>

#include "app/games/games.hpp"
#include "engine/core/text.hpp"
#include "engine/dice/game.hpp"
#include "tests/support/activities.hpp"
#include "tests/support/stage.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/home/home_layout.hpp"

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

    /// Goes there with the right arrow, which passes through everything.
    void open(std::string_view label) {
        for (int step = 0; step < 30 && !selection().starts_with(label); ++step) {
            stage.press(Key::right);
        }
        ASSERT_TRUE(selection().starts_with(label)) << label << stage.picture();
        stage.press(Key::enter);
    }

    std::string selection() {
        const kit::Canvas canvas = stage.canvas();
        std::u32string text;
        for (const kit::Cell& cell : canvas.row(canvas.cursor()->y).subspan(canvas.cursor()->x)) {
            text += cell.glyph;
        }
        return encode_utf8(text);
    }

    test::Stage stage;
    Catalogue catalogue{std::vector(3, app::DiceModule::alone({}).description)};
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
                                    Trophies
                 Continue Over/Under 7: Pool $102 after 2 rolls
                   History    Statistics    Settings    Quit

 <^v> choose  Enter play  1-3 game  C continue  Q quit  ? help
)");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Last rolls"));
}

TEST_F(Home, LeadsToEveryActivityAndShowsFriendsNoteAtEverySize) {
    std::string opened;
    std::string friends_note;
    const auto activity = [&](const std::string& label) {
        return Activity{label, "", [&opened, label](const kit::Services&) {
                            opened = label;
                            return Error{"Opened."};
                        }};
    };
    catalogue.activities = {activity("Friends")};
    catalogue.activities[0].note = [&](Archive&, Preferences&) { return friends_note; };
    catalogue.games[0].activities = {activity("Drills"), activity("Chart"), activity("Simulator")};
    catalogue.games[1].activities = {activity("Puzzles"), activity("Ladder"), activity("Lessons"),
                                     activity("Analysis board"), activity("Review")};
    catalogue.games[1].activities[0].featured = true;
    catalogue.games[1].activities[0].note = [](Archive&, Preferences&) { return "new today"; };
    play_dice(1);
    for (const kit::Size size : {kit::Size{40, 16}, {50, 30}, {80, 24}, {120, 40}, {200, 60}}) {
        stage.resize(size);
        friends_note.clear();
        stage.show(home_screen(context));
        friends_note = "your move";
        stage.wait(0);
        for (const char* text : {"Friends: your move", "new today", "Continue", "Quit"}) {
            EXPECT_TRUE(stage.shows(text)) << text << stage.picture();
        }
        stage.type("f");
        EXPECT_EQ(opened, "Friends");
        const bool listed = size.width >= 120;
        if (!listed) {
            stage.press(Key::left);
            open("Practice");
        }
        const std::vector<const Activity*> all = test::all_activities(catalogue);
        for (const Activity* one : std::span(all).subspan(1)) {
            if (listed) {
                open(one->label);
            } else {
                stage.press(Key::enter);
                stage.press(Key::down);
            }
            EXPECT_EQ(opened, one->label);
        }
    }
}

TEST_F(Home, AGamesNotesAreReadAgainOnlyAfterAnotherScreen) {
    int readings = 0;
    catalogue.games[0].activities = {{.label = "Lessons", .featured = true}};
    catalogue.games[0].activities[0].note = [&](Archive&, Preferences&) {
        return std::to_string(++readings) + " of 9";
    };
    stage.show(home_screen(context));
    open("Settings");
    EXPECT_EQ(readings, 1);
    stage.press(Key::escape);
    EXPECT_TRUE(stage.shows("2 of 9")) << stage.picture();
}

TEST(HomeLayout, PlacesEveryItemInAWindowOfNoSize) {
    using Kind = home::MenuItem::Kind;
    const std::vector<home::MenuItem> items{
        {Kind::game, "1 Dice"}, {Kind::highlight, "Trophies"}, {Kind::page, "Quit"}};
    for (const kit::Rect area : {kit::Rect{}, kit::Rect{0, 0, 0, 24}, kit::Rect{0, 0, 80, 0}}) {
        EXPECT_EQ(home::lay_out_home(area, items).places.size(), items.size());
    }
}

TEST_F(Home, DownGoesThroughEveryRowAndRound) {
    play_dice(1);
    stage.show(home_screen(context));
    for (const char* label : {"History", "1 Over/Under 7", "Trophies", "Continue"}) {
        stage.press(Key::down);
        EXPECT_TRUE(selection().starts_with(label)) << label << stage.picture();
    }
}

TEST_F(Home, ATrophyFromASavedGameIsAnnouncedOnceAndOutlastsTheGame) {
    catalogue.games.resize(1);
    play_dice(200);
    stage.show(home_screen(context));
    open("Settings");
    stage.press(Key::escape);
    EXPECT_TRUE(stage.shows("Trophy: Hot hand"));
    stage.press(Key::enter);
    stage.press(Key::escape);
    EXPECT_FALSE(stage.shows("Hot hand"));
    ASSERT_TRUE(delete_game(catalogue, stage.archive, stage.archive, GameId{0}));
    open("Trophies: 1 of 4");
    EXPECT_TRUE(stage.shows("★ Hot hand"));
}

TEST_F(Home, TheTrophiesScreenSearchesTheWholeHistory) {
    catalogue.games.resize(1);
    for (int game = 0; game < 250; ++game) {
        play_dice(1);
    }
    play_dice(200);
    stage.show(trophies_screen(context));
    EXPECT_TRUE(stage.shows("0 of 4"));
    ASSERT_TRUE(stage.stack.next_tick());
    stage.wait(0);
    EXPECT_TRUE(stage.shows("1 of 4"));
    EXPECT_FALSE(stage.stack.next_tick());
}

TEST_F(Home, HistoryPreviewsFiltersAndDeletesAfterAsking) {
    play_dice(3);
    stage.archive.games.push_back({{.kind = "chess", .moves = {"e4"}}, {.finished = true}});
    stage.show(history_screen(context));
    EXPECT_TRUE(stage.shows("chess"));
    stage.press(Key::tab);
    EXPECT_FALSE(stage.shows("chess"));
    EXPECT_TRUE(stage.shows("Last rolls"));
    stage.type("d");
    stage.press(Key::enter);
    EXPECT_EQ(stage.archive.list({}).size(), 2U);
    stage.type("d");
    stage.press(Key::right);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("There are no such games."));
    EXPECT_EQ(stage.archive.list({}).at(0).kind, "chess");
}

TEST_F(Home, HistoryDoesNotOfferToDeleteASharedGame) {
    stage.archive.games.push_back({{"dice", {{"shared", "table"}}, {}, {"x"}}, {}});
    stage.show(history_screen(context));
    stage.type("d");
    EXPECT_FALSE(stage.shows("elete"));
}

TEST_F(Home, StatisticsChartThePoolRollByRoll) {
    play_dice(9);
    stage.archive.given_totals = {{.kind = "dice", .games = 1}};
    const auto pages = statistics_pages(catalogue, stage.archive, stage.archive);
    const auto pools = pages.at(0).charts.at(0).series.values;
    EXPECT_EQ(pools.size(), 10U);
    EXPECT_EQ(pools.back() - pools.front(), pages[0].charts.at(1).series.values.back());
    stage.show(statistics_screen(context));
    EXPECT_TRUE(stage.shows("RECENT WINNINGS"));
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
 Won                3 (25%)                 █████▓▓▓▓▓▓▓▓▓▓▓▓▓
 Lost               9
 Streak             lost 2 (best: won 2)
 Best pool          $140

 AGAINST THE ODDS
 Staked             $120
 Winnings           -$60                    ██████████████████
 Expected           -$20                    ██████
 Luck               -$40                    ████████████

 ←→ game  ? help  Esc back
)");
}

TEST_F(Home, ANarrowHistoryShowsTheWayToAllThatItCanDo) {
    play_dice(2);
    stage.resize({40, 16});
    stage.show(history_screen(context));
    EXPECT_TRUE(stage.shows("Enter replay  ← more  ? help  Esc back")) << stage.picture();
    stage.press(Key::left);
    EXPECT_TRUE(stage.shows("Unfinished") && stage.shows("Delete this game"));
    stage.press(Key::up);
    stage.press(Key::up);
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Pool $"));
    EXPECT_FALSE(stage.shows("HISTORY"));
}

TEST_F(Home, TheSettingsPreviewHasTheNameAndTheColoursOfNews) {
    stage.settings.name = "Ada";
    stage.show(settings_screen(context));
    for (const kit::Size size : {kit::Size{50, 30}, {80, 24}, {120, 40}, {200, 60}}) {
        stage.resize(size);
        EXPECT_TRUE(stage.shows("✓ won  × lost")) << stage.picture();
        EXPECT_NE(stage.picture().find("Ada"), stage.picture().rfind("Ada"));
    }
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
