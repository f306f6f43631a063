#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/host/guest/host_client.hpp"
#include "app/host/guest/hosted_games.hpp"
#include "app/host/hub/bulletin_file.hpp"
#include "engine/dice/hosted/shared_rounds.hpp"
#include "engine/hosted/table_room.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/moving_part.hpp"
#include "ui/lobby/lobby_items.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::hosted {
namespace {

using Move = connect::MatchMove::Kind;

class LiveLobby : public HostedTest {
protected:
    LiveLobby() {
        const app::GameResources resources{app::make_computer()};
        catalogue = app::catalogue_of(app::all_games(resources), "zed");
        app::add_hosted_places(context, catalogue, resources, account);
        context.games.front().card = [this, make = context.games.front().card](GameId id) {
            ++cards_made;
            return make(id);
        };
    }

    /// One whose opener is still in its room.
    GameId live_match(const std::string& opener, const std::string& other) {
        const GameId id = begin_match(opener, other);
        seats.push_back(guest(opener).enter_location({Place::playing, "Connect Four", id}));
        return id;
    }

    void finish_match(const std::string& winner, const std::string& loser) {
        ASSERT_TRUE(enter(loser, begin_match(winner, loser)).play(Move::resign, {}));
    }

    test::Stage& lobby(kit::Size size = {80, 24}) {
        if (!stage) {
            stage.emplace(size, kit::Abilities{kit::Colours::none, kit::Glyphs::unicode});
            stage->show(lobby_screen(context, stage->services()));
        }
        pass(2 * second);
        guest("zed");
        stage->resize(size);
        stage->wait(0);
        return *stage;
    }

    Context context{guest("zed")};
    Catalogue catalogue;
    app::HostClient account{-1};
    std::vector<std::unique_ptr<Presence>> seats;
    std::optional<test::Stage> stage;
    int cards_made = 0;
};

TEST_F(LiveLobby, ABoardFollowsItsMatchAtEverySize) {
    const GameId match = live_match("ada", "bo");
    EXPECT_TRUE(lobby().shows("· · · O · · ·")) << lobby().picture();
    ASSERT_TRUE(enter("ada", match).play(Move::drop, {0}));
    for (int width = 40; width <= 200; width += 8) {
        for (int height = 16; height <= 55; height += 3) {
            test::Stage& shown = lobby({width, height});
            ASSERT_TRUE(shown.shows("O · · O · · ·") && shown.shows("ada and bo") &&
                        shown.shows("▸ Connect Four"))
                << shown.picture();
        }
    }
}

TEST_F(LiveLobby, WhatWaitsForTheGuestComesFirstAndIsSelected) {
    pair("ada", "zed");
    ASSERT_TRUE(guest("bo").challenge({"zed", connect::usual_terms()}));
    EXPECT_THAT(lobby({40, 16}).picture(),
                testing::ContainsRegex("WAITING FOR YOU\n ▸ bo challenges you.*\n +YOUR GAMES"));
}

TEST_F(LiveLobby, ATableShowsWhoSitsThereAndTheirWinnings) {
    const GameId table = *open_table<dice::SharedTable>(guest("ada"), {});
    seats.push_back(guest("ada").enter_location({Place::playing, "dice", table}));
    EXPECT_THAT(lobby().picture(), testing::ContainsRegex("│ +ada +even +│"));
}

TEST_F(LiveLobby, TheLastSixResultsAreInTheOrderOfTheirEndsWithoutAbortsOrTheBanned) {
    const GameId slow = begin_match("ada", "bo");
    for (int round = 0; round < 6; ++round) {
        finish_match("cy", fmt::format("p{}", round));
    }
    ASSERT_TRUE(enter("ada", slow).play(Move::resign, {}));
    ASSERT_TRUE(enter("ada", pair("ada", "cy")).play(Move::abort, {}));
    roster = {{"p4", true}};
    maintenance->publish_roster();
    std::vector<std::string> losers;
    for (const RecentResult& result : guest("zed").recent_results()) {
        losers.push_back(result.loser);
    }
    EXPECT_THAT(losers, testing::ElementsAre("ada", "p5", "p3", "p2", "p1"));
    EXPECT_TRUE(lobby().shows("bo beat ada") && lobby().shows("RECENT RESULTS"))
        << lobby().picture();
}

TEST_F(LiveLobby, AGlanceAtAResultDoesNotCountAsBeingToldIt) {
    finish_match("zed", "ada");
    EXPECT_TRUE(lobby().shows("You beat ada"));
    EXPECT_GT(cards_made, 0);
    EXPECT_EQ(guest("zed").missed_results().size(), 1);
}

TEST_F(LiveLobby, OnlyTheCardsInViewAreMadeAndTheSelectedIsAlwaysOne) {
    for (int match = 0; match < 8; ++match) {
        live_match(fmt::format("o{}", match), fmt::format("x{}", match));
    }
    lobby();
    cards_made = 0;
    ASSERT_TRUE(guest("o0").say(no_room, "hello"));
    lobby();
    EXPECT_EQ(cards_made, 2);
    EXPECT_FALSE(lobby().shows("X x7"));
    EXPECT_EQ(cards_made, 2);
    EXPECT_FALSE(stage->stack.next_tick());
    for (int presses = 0; presses < 30 && !stage->shows("▸ o7 and x7"); ++presses) {
        stage->press(kit::Key::down);
    }
    EXPECT_TRUE(stage->shows("X x7")) << stage->picture();
}

TEST_F(LiveLobby, ANarrowCardKeepsItsNamesRatherThanItsFigures) {
    for (const char* const winner : {"di", "ed", "flo"}) {
        finish_match(winner, "cy");
    }
    for (int width = 80; width <= 140; ++width) {
        test::Stage& shown = lobby({width, 40});
        ASSERT_TRUE(shown.shows("O flo") && !shown.shows("O …")) << shown.picture();
    }
}

TEST_F(LiveLobby, AContestUnderWayIsNotCalledFull) {
    using Game = GameOf<dice::SharedTable>;
    const GameId id = *guest("ada").open_table(Game::kind, Game::encode({.contest_rounds = 1}));
    for (const char* name : {"ada", "bo"}) {
        ASSERT_TRUE(sit_at<dice::SharedTable>(guest(name), id));
    }
    ASSERT_TRUE(
        play_as_guest(**Room<Game>::enter(guest("ada"), id), {.kind = TableMoveKind::start}));
    seats.push_back(guest("ada").enter_location({Place::playing, "dice", id}));
    EXPECT_THAT(
        lobby_items(context),
        testing::Contains(testing::Field(&LobbyItem::detail, testing::EndsWith("entries closed"))));
}

TEST_F(LiveLobby, AnOpponentsDiscFallsInItsColumnAlone) {
    const GameId match = begin_match("ada", "zed");
    test::Stage screen;
    screen.show(*context.room("connect4", match).screen(screen.services()));
    ASSERT_TRUE(enter("ada", match).play(Move::drop, {0}));
    guest("zed");
    screen.wait(0);
    EXPECT_GE(test::check_moving_parts(screen), 9);
    EXPECT_TRUE(screen.shows("Your move"));
}

TEST_F(LiveLobby, ALoneGuestIsToldTheKeyInANarrowWindow) {
    EXPECT_TRUE(lobby({40, 16}).shows("Meanwhile, play the computer: Esc.")) << stage->picture();
}

TEST_F(LiveLobby, AWatchersNarrowPanelSplitsNoWord) {
    test::Stage screen({40, 16});
    screen.show(*context.room("connect4", begin_match("ada", "bo")).screen(screen.services()));
    EXPECT_TRUE(screen.shows("later.")) << screen.picture();
}

TEST_F(LiveLobby, WithoutChatAMenuDoesNotOfferToMuteIt) {
    test::Stage screen;
    screen.show(*context.room("connect4", begin_match("ada", "zed")).screen(screen.services()));
    for (const bool chat : {true, false}) {
        bulletin_file::publish(folder.path(), {.offer = {.chat = chat}});
        guest("zed");
        screen.press(kit::Key::escape);
        EXPECT_TRUE(screen.shows("Back to the game"));
        EXPECT_EQ(screen.shows("Mute chat"), chat);
        screen.press(kit::Key::escape);
    }
}

TEST_F(LiveLobby, ACrowdIsWokenAFewAtATimeUntilAllHaveHeard) {
    for (int viewer = 0; viewer < 2 * LobbyWaker::guests_at_once; ++viewer) {
        guest(fmt::format("v{}", viewer));
    }
    pass(2 * second);
    const auto woken = [this] {
        return std::ranges::count_if(
            connections, [](auto& entry) { return is_woken(entry.second.store.hub()); });
    };
    for (const auto& [name, connection] : connections) {
        guest(name);
    }
    ASSERT_TRUE(guest("zed").say(no_room, "hello"));
    pass(0);
    EXPECT_EQ(woken(), LobbyWaker::guests_at_once);
    pass(2 * LobbyWaker::between_groups);
    EXPECT_EQ(woken(), std::ssize(connections));
}

TEST_F(LiveLobby, AMoveDoesNotWakeACrowdedLobby) {
    const GameId match = live_match("ada", "bo");
    connect::MatchRoom ada = enter("ada", match);
    for (int viewer = 0; viewer < 32; ++viewer) {
        guest(fmt::format("v{}", viewer));
    }
    lobby();
    ASSERT_TRUE(ada.play(Move::drop, {0}));
    pass(2 * second);
    EXPECT_FALSE(is_woken(context.hub));
}

}  // namespace
}  // namespace arcade::hosted
