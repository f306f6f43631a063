#include <gmock/gmock.h>

#include "app/games/games.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/stage.hpp"
#include "ui/lobby/context.hpp"
#include "ui/tables/table_description.hpp"

namespace arcade::hosted {
namespace {

class HostedContest : public HostedTest {
protected:
    using Game = dice::TableGame;

    /// A guest's screens, on which the contest is open.
    struct Window {
        Window(Hub& hub, GameId id, kit::Size size)
            : context{hub},
              catalogue(app::catalogue_of(app::all_games(), hub.player())),
              stage(size) {
            context.add(app::DiceModule::shared(context, {}), catalogue);
            stage.show(*context.room("dice", id).screen(stage.services()));
        }

        Context context;
        Catalogue catalogue;
        test::Stage stage;
    };

    void open(const std::vector<std::string>& names, int rounds = 1) {
        id = *open_table<Game>(guest(names.front()), {.contest_rounds = rounds});
        for (const std::string& name : std::span(names).subspan(1)) {
            ASSERT_TRUE(sit_at<Game>(guest(name), id));
        }
    }

    test::Stage& screen_of(const std::string& name, kit::Size size = {80, 24}) {
        test::Stage& stage = windows.try_emplace(name, guest(name), id, size).first->second.stage;
        stage.wait(0);
        stage.settle();
        return stage;
    }

    Game game() { return (*Room<Game>::enter(guest("watcher"), id))->game(); }

    /// Each bets a different sum, so that no two are level.
    void play_until(ContestBoard::Phase phase) {
        for (int dollars = 1; game().contest()->phase() != phase; ++dollars) {
            const RoomState state = game().room_state();
            const auto room = Room<Game>::enter(
                guest(state.players[static_cast<int>(state.to_move.value())]), id);
            ASSERT_TRUE(
                play_as_guest(**room, {.play = {Money::dollars(dollars), dice::Call::high}}));
        }
    }

    GameId id{};
    std::map<std::string, Window> windows;
};

TEST_F(HostedContest, TakingASeatNeverEntersOneButReturnsToIt) {
    open({"ada", "bo"});
    screen_of("ada");
    const GameId table = *join_table<Game>(guest("cy"));
    EXPECT_NE(table, id);
    const auto seated = TableRoom<Game>::enter(guest("cy"), table, "Dice");
    EXPECT_EQ(*join_table<Game>(guest("di")), table);
    EXPECT_EQ(*join_table<Game>(guest("bo")), id);
}

TEST_F(HostedContest, ItsCardInTheLobbyHasTheEntrantsAndThenTheLeaderBoard) {
    open({"ada", "bo"}, 5);
    EXPECT_EQ(table_card<Game>(guest("cy"), id).rows.at(2).text, "bo");
    screen_of("ada").press(kit::Key::enter);
    pass(Timers{}.betting);
    const RoomState state = game().room_state();
    auto table = TableRoom<Game>::enter(
        guest(state.players[static_cast<int>(state.to_move.value())]), id, "");
    ASSERT_TRUE(table->play({Money::dollars(10), dice::Call::high}));
    const Card card = table_card<Game>(guest("cy"), id);
    EXPECT_EQ(card.rows.at(0).text, "Round 2 of 5");
    EXPECT_EQ(card.rows.at(2).figure, "$950");
}

TEST_F(HostedContest, AnotherMayStartItOnlyWhileItsOpenerIsAway) {
    open({"ada", "bo"});
    screen_of("ada");
    EXPECT_TRUE(screen_of("bo").shows("Waiting for ada to start it."));
    windows.erase("ada");
    screen_of("bo").press(kit::Key::enter);
    EXPECT_TRUE(screen_of("bo").shows("ROUND 1 OF 1")) << screen_of("bo").picture();
}

TEST_F(HostedContest, TheFooterOffersABetOnlyInTurn) {
    open({"ada", "bo"}, 5);
    screen_of("bo");
    screen_of("ada").press(kit::Key::enter);
    const bool ada_is_first = game().table(0).to_bet() == Seat{0};
    EXPECT_EQ(screen_of("ada").shows("Enter bet"), ada_is_first);
    EXPECT_EQ(screen_of("bo").shows("Enter bet"), !ada_is_first);
}

TEST_F(HostedContest, TheLeaderBoardGivesWayToTheGuestsTurn) {
    open({"ada", "bo"}, 5);
    screen_of("bo");
    screen_of("ada").press(kit::Key::enter);
    const bool ada_is_first = game().table(0).to_bet() == Seat{0};
    const std::string first = ada_is_first ? "ada" : "bo";
    const std::string next = ada_is_first ? "bo" : "ada";
    for (const std::string& name : {first, next}) {
        for (const kit::Key key : {kit::Key::escape, kit::Key::up, kit::Key::enter}) {
            screen_of(name).press(key);
        }
        EXPECT_TRUE(screen_of(name).shows("2 lead with $1,000.")) << screen_of(name).picture();
    }
    screen_of(first).press(kit::Key::enter);
    screen_of(first).press(kit::Key::enter);
    EXPECT_TRUE(screen_of(next).shows("Your bet: 20s")) << screen_of(next).picture();
}

TEST_F(HostedContest, ANarrowTableKeepsEachCallsTotalsApartFromItsOdds) {
    open({"ada", "bo"});
    screen_of("ada", {40, 16}).press(kit::Key::enter);
    for (const char* const text : {"LOW 2-6", "HIGH 8-12", "pays 4:1", "2 at the table\n"}) {
        EXPECT_THAT(screen_of("ada").picture(), testing::HasSubstr(text));
    }
}

TEST_F(HostedContest, AfterARestartNobodyRunsOutOfTimeForTwoMinutes) {
    open({"ada", "bo"});
    screen_of("ada").press(kit::Key::enter);
    windows.clear();
    const std::optional<Seat> first = game().table(0).to_bet();
    restart_host();
    pass(grace_after_restart - second);
    EXPECT_EQ(game().table(0).to_bet(), first);
    pass(second);
    EXPECT_NE(game().table(0).to_bet(), first);
}

TEST_F(HostedContest, EverybodyIsTakenToTheirTableThenToTheFinalAndTheResult) {
    const std::vector<std::string> names{"ada", "bo", "cy", "di", "ed", "flo", "gus", "hal", "ivy"};
    open(names);
    screen_of("bo", {40, 16});
    screen_of("ada").press(kit::Key::enter);
    EXPECT_THAT(screen_of("bo").picture(), testing::ContainsRegex("TABLE [12], ROUND 1 OF 1"));

    play_until(ContestBoard::Phase::before_final);
    EXPECT_TRUE(screen_of("ada").shows("goes to the final.")) << screen_of("ada").picture();
    pass(Timers{}.betting / 2);
    for (const char* name : {"ada", "bo", "watcher"}) {
        EXPECT_TRUE(screen_of(name).shows("FINAL, ROUND 1 OF 1")) << screen_of(name).picture();
    }

    play_until(ContestBoard::Phase::over);
    const std::string winner = game().contest()->board().tables.back().rows.front().name;
    screen_of("bo").press(kit::Key::enter);
    EXPECT_TRUE(screen_of("bo").shows(winner + " wins the contest!")) << screen_of("bo").picture();
    EXPECT_TRUE(screen_of("bo").shows("FINAL, FINISHED"));
    EXPECT_TRUE(guest("cy").rooms_of("cy").empty());
    screen_of(winner);
    EXPECT_THAT(windows.at(winner).catalogue.overview(store_of(winner), id).headline,
                testing::StartsWith("Won a contest of 9, with $"));
    EXPECT_EQ(store_of(winner).list({}).at(0).summary.results.total(), 2);
    EXPECT_EQ(latest_rounds<dice::AnyTable>(*store_of(winner).record(id), winner)->size(), 3U);
}

}  // namespace
}  // namespace arcade::hosted
