#include "ui/home/home.hpp"

#include <array>

#include <gtest/gtest.h>

#include "app/games/games.hpp"
#include "engine/core/text.hpp"
#include "engine/dice/game.hpp"
#include "tests/support/activities.hpp"
#include "tests/support/stage.hpp"
#include "ui/catalogue/players.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/home/home_layout.hpp"

namespace arcade::home {
namespace {

using kit::Key;

constexpr std::array<kit::Size, 5> sizes{{{40, 16}, {50, 25}, {80, 24}, {120, 40}, {200, 55}}};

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

    void open_from_more(const std::string& label) {
        stage.type("m");
        for (int step = 0; step < 10 && !stage.shows("▸ " + label); ++step) {
            stage.press(Key::down);
        }
        ASSERT_TRUE(stage.shows("▸ " + label)) << stage.picture();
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

    Activity activity(const std::string& label) {
        return {.label = label,
                .screen =
                    [this, label](const kit::Services&) {
                        opened = label;
                        return Error{"Opened."};
                    },
                .about = "About " + label};
    }

    std::string opened;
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

                 Continue Over/Under 7: Pool $102 after 2 rolls
                                      More

 <^v> choose  Enter play  1-3 game  C continue  Q quit  ? help
)");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Last rolls"));
}

TEST_F(Home, ANewcomerHasOneRowAndEnterAloneLeadsToPip) {
    catalogue = app::catalogue_of(app::all_games(), "ada");
    for (const kit::Size size : sizes) {
        stage.resize(size);
        stage.show(home_screen(context));
        EXPECT_TRUE(selection().starts_with("2 Connect Four")) << stage.picture();
        EXPECT_FALSE(stage.shows("Today"));
        stage.press(Key::enter);
        EXPECT_TRUE(stage.shows("▸ Play Pip") && stage.shows("Two players")) << stage.picture();
        EXPECT_FALSE(stage.shows("◂"));
    }
    stage.press(Key::enter);
    EXPECT_EQ(stage.archive.games.at(0).record.options.at("vs"), "beginner");
}

TEST_F(Home, LearnLeadsToEveryActivityAtEverySize) {
    catalogue.games[0].activities = {activity("Drills"), activity("Chart"), activity("Plan")};
    catalogue.games[1].activities = {activity("Route"), activity("Puzzles")};
    for (const kit::Size size : sizes) {
        stage.resize(size);
        stage.show(home_screen(context));
        open("Learn");
        for (const Activity* one : test::all_activities(catalogue)) {
            EXPECT_TRUE(stage.shows(one->about)) << stage.picture();
            stage.press(Key::enter);
            EXPECT_EQ(opened, one->label);
            stage.press(Key::down);
        }
    }
}

TEST_F(Home, WhatWaitsIsOfferedWithTheMostPressingSelected) {
    Activity& today = catalogue.games[1].activities.emplace_back(activity("Today"));
    today.shortcut = 't';
    today.is_waiting = [](Archive&, Preferences&) { return true; };
    today.note = [](Archive&, Preferences&) { return "practice is due"; };
    const auto first_selection = [&] {
        stage.show(home_screen(context));
        return selection();
    };
    EXPECT_TRUE(first_selection().starts_with("Today: practice is due"));
    play_dice(1);
    EXPECT_TRUE(first_selection().starts_with("Continue Over/Under 7: Pool"));
    EXPECT_TRUE(stage.shows("Today: practice is due"));
    catalogue.call = [&] { return Call{activity("Your move against 山田太郎"), GameId{7}}; };
    for (const kit::Size size : sizes) {
        stage.resize(size);
        EXPECT_TRUE(first_selection().starts_with("Your move against")) << stage.picture();
        stage.press(Key::enter);
        EXPECT_EQ(opened, "Your move against 山田太郎");
        stage.type("t");
        EXPECT_EQ(opened, "Today");
    }
    catalogue.call = [&] { return Call{activity("Your move against bo"), GameId{0}}; };
    EXPECT_TRUE(first_selection().starts_with("Your move against bo"));
    EXPECT_FALSE(stage.shows("Continue"));
}

TEST_F(Home, NewsFromAHostIsShownAndLeavesTheSelectionAlone) {
    std::string note;
    catalogue.activities = {activity("Friends")};
    catalogue.activities[0].note = [&](Archive&, Preferences&) { return note; };
    for (const kit::Size size : sizes) {
        stage.resize(size);
        note.clear();
        catalogue.call = [] { return std::nullopt; };
        stage.show(home_screen(context));
        stage.type("3");
        note = "1 challenge";
        catalogue.call = [&] { return Call{activity("Return to cup")}; };
        stage.wait(0);
        EXPECT_TRUE(stage.shows("Friends: 1 challenge") && stage.shows("Return to cup"));
        EXPECT_TRUE(selection().starts_with("3 Over/Under 7")) << stage.picture();
        stage.type("f");
        EXPECT_EQ(opened, "Friends");
    }
}

TEST_F(Home, AGamesProgressIsReadAgainOnlyAfterAnotherScreen) {
    int readings = 0;
    catalogue.games[0].suggestion = [&](Archive&, Preferences&) {
        return std::to_string(++readings) + " of 9";
    };
    stage.show(home_screen(context));
    stage.press(Key::right);
    open_from_more("Settings");
    EXPECT_EQ(readings, 1);
    stage.press(Key::escape);
    EXPECT_TRUE(stage.shows("2 of 9")) << stage.picture();
}

class Family final : public Players {
public:
    std::vector<KnownPlayer> all() override { return known; }
    Status switch_to(const std::string& key) override {
        playing = key;
        return {};
    }

    std::vector<KnownPlayer> known;
    std::string playing;

private:
    Status create(const std::string& name) override { return switch_to(name); }
};

TEST_F(Home, AnyOfManyPlayersWithWideNamesCanBeChosenInASmallWindow) {
    Family family;
    for (int i = 0; i < 30; ++i) {
        family.known.push_back(
            {std::to_string(i) + std::string(60, 'x'), "山田山田山田山田山田山田山田山田"});
    }
    catalogue.players = &family;
    stage.resize({40, 16});
    stage.show(home_screen(context));
    open("Players");
    stage.press(Key::up);
    stage.press(Key::up);
    EXPECT_TRUE(stage.shows("Who is playing?") && stage.shows("New player")) << stage.picture();
    EXPECT_TRUE(stage.shows("Enter switch  ? help  Esc close")) << stage.picture();
    stage.press(Key::enter);
    EXPECT_EQ(family.playing, family.known.back().key);
}

TEST_F(Home, ANewPlayerNeedsANameThatNobodyHas) {
    Family family;
    family.known = {{"mum", "Ada"}};
    catalogue.players = &family;
    stage.show(home_screen(context));
    for (const char* name : {"", "  ", "ADA", "Mum ", "Bo "}) {
        EXPECT_EQ(family.playing, "");
        stage.type("p");
        stage.press(Key::up);
        stage.press(Key::enter);
        stage.type(name);
        stage.press(Key::enter);
        stage.press(Key::escape);
    }
    EXPECT_EQ(family.playing, "Bo");
    EXPECT_FALSE(family.add("a\033[2J"));
    EXPECT_FALSE(family.add(std::string(17, 'x')));
}

TEST(HomeLayout, PlacesEveryItemInAWindowOfNoSize) {
    using Kind = home::MenuItem::Kind;
    const std::vector<home::MenuItem> items{
        {Kind::game, "1 Dice"}, {Kind::offer, "Today"}, {Kind::page, "More"}};
    for (const kit::Rect area : {kit::Rect{}, kit::Rect{0, 0, 0, 24}, kit::Rect{0, 0, 80, 0}}) {
        EXPECT_EQ(home::lay_out_home(area, items).places.size(), items.size());
    }
}

TEST_F(Home, DownGoesThroughEveryRowAndRound) {
    play_dice(1);
    stage.show(home_screen(context));
    for (const char* label : {"More", "1 Over/Under 7", "Continue"}) {
        stage.press(Key::down);
        EXPECT_TRUE(selection().starts_with(label)) << label << stage.picture();
    }
}

TEST_F(Home, ATrophyFromASavedGameIsAnnouncedOnceAndOutlastsTheGame) {
    catalogue.games.resize(1);
    play_dice(200);
    stage.show(home_screen(context));
    open_from_more("Settings");
    stage.press(Key::escape);
    EXPECT_TRUE(stage.shows("Trophy: Hot hand"));
    open_from_more("Settings");
    stage.press(Key::escape);
    EXPECT_FALSE(stage.shows("Hot hand"));
    ASSERT_TRUE(delete_game(catalogue, stage.archive, stage.archive, GameId{0}));
    open_from_more("Trophies: 1 of 4");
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
    stage.settings.name = "山田山田山田山田山田山田山田山田";
    stage.resize({80, 24});
    EXPECT_TRUE(stage.shows("  ✓ won  × lost")) << stage.picture();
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
