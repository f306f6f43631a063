#include <gmock/gmock.h>

#include "app/host/hub/file_desk.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "tests/support/stage.hpp"
#include "ui/connect/tournaments/bell.hpp"
#include "ui/connect/tournaments/export.hpp"
#include "ui/connect/tournaments/screens.hpp"
#include "ui/connect/tournaments/set_up.hpp"
#include "ui/lobby/notices.hpp"

namespace arcade::hosted {
namespace {

using tournament::Act;

class HostedTournament : public HostedTest {
protected:
    using Kind = connect::MatchMove::Kind;
    using Names = std::vector<std::string>;

    std::string make(const std::string& maker, const std::string& title, std::string_view terms) {
        const Result<tournament::Options> options = tournament::parse_options(title, terms);
        const auto made = options ? FileDesk(guest(maker)).create(*options) : options.error();
        return made ? "" : made.error().message;
    }

    /// The refusal, if any.
    std::string act(const std::string& name, const tournament::Event& event) {
        const Status done = FileDesk(guest(name)).submit("night", event);
        pass(second);
        return done ? "" : done.error().message;
    }

    /// Ada is its maker.
    void begin_night(std::string_view terms, const Names& names) {
        ASSERT_EQ(make("ada", "Night", terms), "");
        for (const std::string& name : names) {
            ASSERT_EQ(act(name, {Act::join}), "");
        }
        ASSERT_EQ(act("ada", {Act::start}), "");
    }

    void show_projector(test::Stage& stage, const std::string& name) {
        Context& context = projector_context.emplace(guest(name));
        FileDesk& desk = projector_desk.emplace(guest(name));
        stage.show(
            tournament::projector_screen({context, desk}, *desk.find("night"), stage.services()));
    }

    tournament::Tournament night() { return **FileDesk(guest("ada")).find("night"); }

    Names games() {
        Names all;
        const tournament::Tournament now = night();
        for (const tournament::Game& game : now.games()) {
            all.push_back(describe(now, game));
        }
        return all;
    }

    void move(const std::string& name, Kind kind = Kind::drop) {
        ASSERT_TRUE(enter(name, night().game_in_play_of(name)->match).play(kind, {3}));
    }

    std::optional<Context> projector_context;
    std::optional<FileDesk> projector_desk;
};

TEST_F(HostedTournament, TheProjectorHasNamesOnThePageAndDotsOnTheWall) {
    begin_night("round-robin", {"ada", "bo"});
    move(night().games().front().players[0] == 0 ? "ada" : "bo");
    test::Stage stage({120, 40});
    stage.settings.theme = "classic";
    show_projector(stage, "cy");
    const auto is_on = [&](char32_t glyph, std::string_view role) {
        stage.wait(second);
        const kit::Canvas canvas = stage.canvas();
        for (int y = canvas.size().height - 1; y > 0; --y) {
            const auto row = canvas.row(y);
            if (const auto cell = std::ranges::find(row, glyph, &kit::Cell::glyph);
                cell != row.end()) {
                return cell->style.background == canvas.appearance().style(role).background;
            }
        }
        return false;
    };
    EXPECT_TRUE(is_on(U'▸', "page")) << stage.picture();
    stage.resize({80, 24});
    EXPECT_TRUE(is_on(U'●', "connect.wall")) << stage.picture();
}

TEST_F(HostedTournament, TheProjectorShowsSixGamesInTwoRowsOfThree) {
    begin_night("swiss",
                {"ada", "bo", "cy", "di", "ed", "flo", "gus", "hal", "ida", "jo", "kit", "lu"});
    test::Stage stage;
    show_projector(stage, "zed");
    for (const kit::Size size : {kit::Size{80, 24}, {120, 40}, {200, 55}}) {
        stage.resize(size);
        stage.wait(second);
        const kit::Canvas canvas = stage.canvas();
        std::vector<std::ptrdiff_t> abreast(size.height);
        for (int y = 0; y < size.height; ++y) {
            abreast[y] = std::ranges::count(canvas.row(y), U'▸', &kit::Cell::glyph);
        }
        std::erase(abreast, 0);
        EXPECT_THAT(abreast, testing::ElementsAre(3, 3)) << stage.picture();
    }
}

TEST_F(HostedTournament, TheWallOnTheProjectorEndsWithItsBoard) {
    begin_night("swiss", {"ada", "bo", "cy", "di", "ed", "flo"});
    test::Stage stage({200, 55});
    stage.settings.theme = "classic";
    show_projector(stage, "zed");
    stage.wait(second);
    const kit::Canvas canvas = stage.canvas();
    const auto is_wall = [&](const kit::Cell& cell) {
        return cell.style.background == canvas.appearance().style("connect.wall").background;
    };
    EXPECT_TRUE(std::ranges::any_of(canvas.row(30), is_wall));
    EXPECT_FALSE(std::ranges::any_of(canvas.row(48), is_wall));
}

TEST_F(HostedTournament, TheFinalStandingsNameTheTieBreaksOnce) {
    begin_night("round-robin", {"ada", "bo"});
    ASSERT_EQ(act("ada", {Act::end}), "");
    Context context{guest("cy")};
    FileDesk desk(guest("cy"));
    test::Stage stage;
    stage.show(
        tournament::tournament_screen({context, desk}, *desk.find("night"), stage.services()));
    const std::string picture = stage.picture();
    ASSERT_THAT(picture, testing::HasSubstr("Tie-breaks"));
    EXPECT_EQ(picture.find("Tie-breaks"), picture.rfind("Tie-breaks")) << picture;
}

TEST_F(HostedTournament, PastOnesAreListedInAFrameInALargeWindow) {
    begin_night("round-robin", {"ada", "bo"});
    ASSERT_EQ(act("ada", {Act::end}), "");
    Context context{guest("cy")};
    FileDesk desk(guest("cy"));
    test::Stage stage({120, 40});
    stage.show(tournament::past_screen({context, desk}, stage.services()));
    EXPECT_TRUE(stage.shows("│  Night")) << stage.picture();
    EXPECT_TRUE(stage.shows("Enter select"));
}

TEST_F(HostedTournament, ANoShowForfeitsOnceAndIsPassedOverUntilTheyReturn) {
    begin_night("round-robin", {"ada", "bo", "cy"});
    move("bo");
    pass(time_for_first_move + second);
    EXPECT_THAT(games(), testing::ElementsAre("bo beat cy by forfeit", "ada v bo"));
    EXPECT_EQ(attendance_text(*night().entrant("cy")), "away");
    EXPECT_EQ(describe(guest("cy").missed_results().at(0)), "You forfeited your game with bo");
    EXPECT_EQ(describe(guest("bo").missed_results().at(0)), "cy forfeited your game");
    EXPECT_EQ(guest("ada").leaders(rating_board, 3).size(), 0U);

    EXPECT_EQ(act("cy", {Act::join}), "");
    move("bo", Kind::abort);
    pass(second);
    EXPECT_THAT(games(), testing::ElementsAre(testing::_, "ada beat bo by forfeit", "cy v bo"));
}

TEST_F(HostedTournament, FirstMovesHaveLongerOnSlowTimersAndALimitWithoutAClock) {
    begin_night("knockout slow", {"ada", "bo"});
    pass(2 * minute);
    move("ada");
    pass(3 * minute - 3 * second);
    EXPECT_FALSE(night().is_over());
    pass(5 * second);
    EXPECT_EQ(progress_text(night()), "won by ada");

    ASSERT_EQ(make("bo", "calm", "swiss friendly no-clock"), "");
    FileDesk desk(guest("bo"));
    ASSERT_TRUE(desk.submit("calm", {Act::join}));
    ASSERT_TRUE(FileDesk(guest("cy")).submit("calm", {Act::join}));
    ASSERT_TRUE(desk.submit("calm", {Act::start}));
    pass(5 * minute + second);
    EXPECT_EQ(progress_text(**desk.find("calm")), "won by cy");
}

TEST_F(HostedTournament, OnlyAnOrganiserActsAndNotToEscapeARatedGame) {
    begin_night("swiss", {"ada", "bo", "cy", "di"});
    EXPECT_EQ(act("bo", {Act::pause}), "Only an organiser can do that: ada made Night.");
    EXPECT_EQ(act("ada", {.act = Act::result, .game = 1}), "Only the host can do that.");
    move("ada");
    move("cy");
    EXPECT_THAT(act("ada", {.act = Act::replay, .game = 1}),
                testing::HasSubstr("your own rated game"));

    const GameId stopped = night().game(2)->match;
    EXPECT_EQ(act("ada", {.act = Act::replay, .game = 2}), "");
    EXPECT_TRUE(enter("bo", stopped).match().result().value().aborted());
    EXPECT_THAT(games(), testing::ElementsAre("ada v cy", "di v bo, annulled", "di v bo"));

    guest("owner").note_owner();
    EXPECT_EQ(act("owner", {Act::end}), "");
    EXPECT_EQ(guest("ada").rooms_of("ada").size(), 0U);
}

TEST_F(HostedTournament, LeavingForfeitsOnlyAGameThatHasNotBegunAndABanWithdraws) {
    begin_night("swiss", {"ada", "bo", "cy", "di"});
    move("ada");
    move("cy");
    EXPECT_EQ(act("cy", {Act::leave}) + act("di", {Act::leave}), "");
    EXPECT_THAT(games(), testing::ElementsAre("ada v cy", "bo beat di by forfeit"));
    roster = {{"cy", true}};
    maintenance->publish_roster();
    pass(second);
    EXPECT_THAT(games(), testing::ElementsAre("ada beat cy by forfeit", testing::_, "bo v ada"));
}

TEST_F(HostedTournament, SeedsGoByTheRatingsAtTheStartAndASwapIsScoredByName) {
    ASSERT_EQ(make("ada", "night", "knockout swap 3d"), "");
    ASSERT_EQ(act("ada", {Act::join}) + act("bo", {Act::join}), "");
    ASSERT_TRUE(enter("ada", begin_match("ada", "bo")).play(Kind::resign));
    ASSERT_EQ(act("ada", {Act::start}), "");
    move("bo");
    move("ada", Kind::swap);
    move("bo", Kind::resign);
    pass(second);
    EXPECT_THAT(games(), testing::ElementsAre("ada beat bo", "ada v bo"));
    EXPECT_THAT(standings_json(guest("ada"), night()),
                testing::HasSubstr(R"("players":["ada","bo"],"moves":"4","winner":"ada")"));
}

TEST_F(HostedTournament, ARestartAfterEveryStepLosesAndDoublesNothing) {
    begin_night("round-robin", {"ada", "bo", "cy"});
    for (int played = 0; played < 6; ++played) {
        const tournament::Tournament now = night();
        ASSERT_EQ(now.games_in_play().size(), 1U);
        const auto [opener, other] = now.games_in_play().front().players;
        for (const auto& [player, kind] : {std::pair(opener, Kind::drop),
                                           {other, Kind::drop},
                                           {std::max(opener, other), Kind::resign}}) {
            // The last of these comes between a match's end and its entry in the tournament.
            move(now.name(player), kind);
            restart_host();
        }
    }
    EXPECT_EQ(standings_csv(night()),
              "place,name,points,wins,draws,losses,head_to_head,sonneborn_berger\n"
              "1,\"ada\",4,4,0,0,0,4\n2,\"bo\",2,2,0,2,0,0\n3,\"cy\",0,0,0,4,0,0\n");
    EXPECT_TRUE(night().is_over());
    EXPECT_EQ(store_of("bo").list({}).size(), 4U);
}

TEST_F(HostedTournament, ThoseOfFormatVersion6OpenAndGoOn) {
    maintenance.reset();
    test::write_file(folder / "arcade.db",
                     test::read_file("tests/app/store/fixtures/hosted-version-6.db"));
    maintenance.emplace(folder.path(), hooks);
    FileDesk desk(guest("ada"));
    EXPECT_EQ(progress_text(**desk.find("game-night")), "won by bo");
    EXPECT_EQ(attendance_text(*(*desk.find("game-night"))->entrant("kit")), "away");
    EXPECT_EQ(progress_text(**desk.find("cup")), "won by bo");
    EXPECT_EQ(progress_text(**desk.find("league")), "won by ivo");
    const tournament::Snapshot friday = *desk.find("friday");
    const tournament::Game game = friday->games_in_play().at(0);
    ASSERT_TRUE(enter(friday->name(game.players[0]), game.match).play(Kind::resign));
    pass(second);
    EXPECT_EQ((*desk.find("friday"))->game(game.number)->winner(), game.players[1]);
}

TEST_F(HostedTournament, ANameStaysTextInASpreadsheet) {
    begin_night("knockout", {"007", "1e5", "TRUE", "mar1", "mary", "=1+\"1\""});
    for (const char* cell : {R"(,"'007",)", R"(,"'1e5",)", R"(,"'TRUE",)", R"(,"'mar1",)",
                             R"(,"mary",)", R"(,"'=1+""1""",)"}) {
        EXPECT_THAT(standings_csv(night()), testing::HasSubstr(cell));
    }
}

TEST_F(HostedTournament, TheBellRingsOnceAGameForThoseWhoWishIt) {
    tournament::Bell bell(guest("bo"), store_of("bo"));
    begin_night("swiss", {"ada", "bo"});
    EXPECT_FALSE(bell.is_due());
    tournament::set_wants_bell(store_of("bo"), true);
    EXPECT_TRUE(bell.is_due());
    EXPECT_FALSE(bell.is_due());
}

TEST_F(HostedTournament, BadTermsTakenTitlesAndTooManyAreRefused) {
    for (const auto& [terms, cause] : {std::pair("league", "not a format"),
                                       {"swiss first", "chooses who opens"},
                                       {"swiss no-clock", "needs a clock"},
                                       {"knockout rounds=3", "only a Swiss"},
                                       {"swiss 1+0 3d", "two clocks"},
                                       {"swiss blitz", "not a term"}}) {
        EXPECT_THAT(make("ada", "night", terms), testing::HasSubstr(cause));
    }
    EXPECT_EQ(make("ada", "night", "swiss"), "");
    EXPECT_THAT(make("bo", "NIGHT", "swiss"), testing::HasSubstr("already a tournament"));
    EXPECT_EQ(act("ada", {Act::end}), "");
    for (int count = 0; count < tournament::limits::unfinished; ++count) {
        const std::string maker = "maker" + std::to_string(count / 5);
        EXPECT_EQ(make(maker, count == 0 ? "night" : "t" + std::to_string(count), "swiss"), "");
    }
    EXPECT_THAT(make("maker0", "more", "swiss"), testing::HasSubstr("You have 5 unfinished"));
    EXPECT_THAT(make("ada", "more", "swiss"), testing::HasSubstr("has 50 unfinished"));
}

}  // namespace
}  // namespace arcade::hosted
