#include <filesystem>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "engine/dice/hosted/shared_rounds.hpp"
#include "engine/hosted/chat.hpp"
#include "engine/hosted/limits.hpp"
#include "engine/hosted/table_room.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "ui/lobby/notices.hpp"

namespace arcade::hosted {
namespace {

using connect::MatchRoom;
using connect::Side;
using connect::usual_terms;
using testing::HasSubstr;
using MatchKind = connect::MatchMove::Kind;

using Hosted = HostedTest;

Terms terms_with(TimeControl time, bool rated = true) {
    Terms terms = usual_terms();
    terms.time = time;
    terms.rated = rated;
    return terms;
}

TEST_F(Hosted, PlayReturnsToAMatchOrAcceptsOrChallenges) {
    const Challenge first = *guest("ada").play_with(*connect::parse_proposal("bo", ""));
    EXPECT_FALSE(first.match);
    EXPECT_EQ(guest("ada").play_with(*connect::parse_proposal("bo", ""))->id, first.id);

    const std::optional<GameId> match =
        guest("bo").play_with(*connect::parse_proposal("ada", ""))->match;
    ASSERT_TRUE(match);
    EXPECT_EQ(guest("ada").find(first.id)->match, match);
    EXPECT_EQ(guest("ada").play_with(*connect::parse_proposal("bo", ""))->match, match);
    EXPECT_EQ(enter("ada", *match).own_side() == Side::o, first.opener == Opener::challenger);
    EXPECT_FALSE(guest("ada").play_with(*connect::parse_proposal("ada", "")));
}

TEST_F(Hosted, AChallengeIsOnlyForItsOpponentAndIsTakenOnce) {
    const ChallengeId named = guest("ada").challenge({"bo", usual_terms(), Opener::challenger})->id;
    const ChallengeId open = guest("ada").challenge({"", usual_terms(), Opener::opponent})->id;
    EXPECT_EQ(guest("cy").challenges().size(), 1U);
    EXPECT_FALSE(guest("cy").accept(named));
    EXPECT_FALSE(guest("ada").accept(open));
    EXPECT_FALSE(guest("cy").cancel(named) || guest("cy").cancel(open));
    EXPECT_EQ(guest("bo").challenges().size(), 2U);

    EXPECT_EQ(enter("cy", *guest("cy").accept(open)).own_side(), Side::o);
    EXPECT_FALSE(guest("bo").accept(open));
    EXPECT_FALSE(guest("ada").cancel(open));
    EXPECT_TRUE(guest("bo").cancel(named));
    EXPECT_FALSE(guest("ada").find(named));
}

TEST_F(Hosted, AChallengeWithAClockLapsesWhenTheChallengerLeaves) {
    ASSERT_TRUE(
        guest("ada").challenge({"bo", terms_with(TimeControl::clock(5, 3)), Opener::challenger}));
    ASSERT_TRUE(
        guest("cy").challenge({"bo", terms_with(TimeControl::days(3)), Opener::challenger}));
    EXPECT_EQ(guest("bo").challenges().size(), 2U);
    connections.erase("ada");
    connections.erase("cy");
    ASSERT_EQ(guest("bo").challenges().size(), 1U);
    EXPECT_EQ(guest("bo").challenges()[0].challenger, "cy");
}

TEST_F(Hosted, AMoveWakesItsPlayersAndWatchersAlone) {
    const GameId id = pair("ada", "bo");
    MatchRoom ada = enter("ada", id);
    MatchRoom watcher = enter("cy", id);
    for (const char* name : {"ada", "bo", "cy", "di"}) {
        guest(name);
    }
    ASSERT_TRUE(ada.play(MatchKind::drop, {3}));
    EXPECT_TRUE(is_woken(store_of("bo").hub()));
    EXPECT_TRUE(is_woken(store_of("cy").hub()));
    EXPECT_FALSE(is_woken(store_of("di").hub()));
    guest("cy");
    EXPECT_EQ(watcher.take_news().moves.size(), 1U);
    EXPECT_FALSE(watcher.play(MatchKind::drop, {3}));
    EXPECT_FALSE(watcher.play(MatchKind::resign));
}

TEST_F(Hosted, APlainMoveIsNoOtherNewsInItsRoomButTheLastIs) {
    const GameId id = begin_match("ada", "bo");
    MatchRoom ada = enter("ada", id);
    const MatchRoom bo = enter("bo", id);
    Connection elsewhere(folder.path(), "bo", hooks.steady);
    const auto versions = [&] {
        elsewhere.store.hub().take_news();
        return std::array{guest("ada").version_apart_from_moves(),
                          guest("bo").version_apart_from_moves(),
                          elsewhere.store.hub().version_apart_from_moves()};
    };
    const auto before = versions();
    ASSERT_TRUE(ada.play(MatchKind::drop, {3}));
    EXPECT_FALSE(is_woken(store_of("ada").hub()));
    EXPECT_THAT(versions(), testing::ElementsAre(before[0], before[1], testing::Gt(before[2])));
    ASSERT_TRUE(ada.play(MatchKind::resign));
    EXPECT_THAT(versions(),
                testing::ElementsAre(testing::Gt(before[0]), testing::Gt(before[1]), testing::_));
}

TEST_F(Hosted, TheHostIsBusyOnlyWhileGuestsWriteVeryOften) {
    const auto write_for_a_while = [this](int times_a_second) {
        for (int quarter = 0; quarter < 20; ++quarter) {
            for (int write = 0; write < times_a_second / 4; ++write) {
                wake(folder.path(), host_connection);
            }
            pass(second / 4);
        }
        return guest("ada").shared_file().is_busy();
    };
    EXPECT_FALSE(write_for_a_while(hooks.busy_writes_a_second / 2));
    EXPECT_TRUE(write_for_a_while(hooks.busy_writes_a_second * 2));
    EXPECT_FALSE(write_for_a_while(0));
}

TEST_F(Hosted, AGuestCountsOnceHoweverTheyComeAndGo) {
    guest("ada");
    std::optional<Connection> again(std::in_place, folder.path(), "ada", hooks.steady);
    const auto moved = guest("bo").enter_location({Place::lobby});
    EXPECT_EQ(guest("bo").guest_count(), 2);
    again.reset();
    maintenance->guest_left("ada");
    pass(second);
    EXPECT_EQ(guest("bo").guest_count(), 2);
    connections.erase("ada");
    EXPECT_EQ(guest("bo").guest_count(), 1);
}

TEST_F(Hosted, RecordsAndLeadersAreTheSameWhenARestartWorksThemOutAfresh) {
    for (int game = 0; game < 24; ++game) {
        const GameId id = begin_match("ada", "bo");
        ASSERT_TRUE(enter(game % 2 == 0 || game == 1 ? "bo" : "ada", id).play(MatchKind::resign));
    }
    ASSERT_TRUE(enter("di", begin_match("cy", "di")).play(MatchKind::resign));
    for (int run = 0; run < 2; ++run, restart_host()) {
        EXPECT_EQ(guest("bo").record_between("bo", "ada"), (Results{11, 13, 0}));
        std::vector<std::string> names;
        for (const Leader& leader : guest("bo").leaders(rating_board, 3)) {
            names.push_back(leader.name + (leader.provisional ? "?" : ""));
        }
        EXPECT_THAT(names, testing::UnorderedElementsAre("ada", "bo", "cy?"));
        EXPECT_EQ(names.back(), "cy?");
    }
}

TEST_F(Hosted, AfterARestartAnOpenTableWaitsForItsPlayers) {
    const GameId id = *open_table<dice::SharedTable>(guest("ada"), {});
    ASSERT_TRUE(sit_at<dice::SharedTable>(guest("bo"), id));
    ASSERT_TRUE(TableRoom<dice::SharedTable>::enter(guest("ada"), id, "Dice")
                    ->play({Money::dollars(1), dice::Call::high}));
    const auto is_timed = [&] {
        return TableRoom<dice::SharedTable>::enter(guest("cy"), id, "Dice")
            ->time_left()
            .has_value();
    };
    restart_host();
    pass(grace_after_restart - second);
    EXPECT_TRUE(is_timed());
    pass(2 * second);
    EXPECT_FALSE(is_timed());
}

TEST_F(Hosted, AMoveIsNotLostToAnOfferThatItHadNotSeen) {
    const GameId id = begin_match("ada", "bo");
    MatchRoom ada = enter("ada", id);
    ASSERT_TRUE(enter("bo", id).play(MatchKind::draw));
    ASSERT_TRUE(ada.play(MatchKind::drop, {3}));
    EXPECT_EQ(ada.take_news().moves.size(), 2U);
    EXPECT_EQ(enter("bo", id).match().board().move_count(), 3);
}

TEST_F(Hosted, RatedGamesAloneChangeRatingsAndAllCountInTheRecord) {
    const GameId rated = begin_match("ada", "bo");
    ASSERT_TRUE(enter("bo", rated).play(MatchKind::resign));
    const GameId friendly = begin_match("ada", "bo", terms_with({}, false));
    ASSERT_TRUE(enter("bo", friendly).play(MatchKind::resign));

    EXPECT_EQ(enter("cy", rated).rating_text(Side::o), "ada 1662 (+162)");
    EXPECT_EQ(enter("cy", rated).rating_text(Side::x), "bo 1338 (-162)");
    EXPECT_EQ(enter("cy", friendly).rating_text(Side::o), "");
    EXPECT_EQ(enter("cy", friendly).record_text(), "ada leads bo 2 to 0.");
    const std::vector<Leader> leaders = guest("cy").leaders(rating_board, 10);
    ASSERT_EQ(leaders.size(), 2U);
    EXPECT_EQ(leaders[0].score, 1662);
    EXPECT_EQ(store_of("bo").totals().size(), 2U);
    EXPECT_TRUE(store_of("cy").list({}).empty());
    EXPECT_FALSE(store_of("bo").erase(rated));
}

TEST_F(Hosted, TwoOffersOfARematchMakeOneWithTheOtherOpening) {
    const GameId id = begin_match("ada", "bo");
    MatchRoom ada = enter("ada", id);
    ASSERT_TRUE(ada.play(MatchKind::resign));
    MatchRoom bo = enter("bo", id);
    const ChallengeId offer = ada.offer_rematch()->id;
    guest("bo");
    EXPECT_THAT(bo.take_news().remarks, testing::Contains("ada offers a rematch."));
    const std::optional<GameId> next = bo.offer_rematch()->match;
    ASSERT_TRUE(next);
    EXPECT_EQ(guest("ada").find(offer)->match, next);
    EXPECT_EQ(enter("bo", *next).own_side(), Side::o);
}

TEST_F(Hosted, TheHostCallsTimeOnAPlayerWhoHasGone) {
    const GameId id = pair("ada", "bo", terms_with(*TimeControl::parse("1s")));
    ASSERT_TRUE(enter("ada", id).play(MatchKind::drop, {0}));
    ASSERT_TRUE(enter("bo", id).play(MatchKind::drop, {0}));
    connections.erase("ada");
    run_host_until([&] { return guest("bo").rooms_of("bo").empty(); });
    EXPECT_EQ(describe(guest("ada").missed_results().at(0)), "You lost to bo");
    EXPECT_EQ(enter("bo", id).match().result(),
              (connect::MatchResult{connect::MatchResult::Cause::time, Side::x}));
    EXPECT_EQ(enter("bo", id).rating_text(Side::x), "bo 1662 (+162)");
}

TEST_F(Hosted, TheHostSleepsWhileNothingHappens) {
    pair("ada", "bo", terms_with({}, false));
    run_host_until([&] { return maintenance->timeout() < 0; });
    EXPECT_TRUE(is_woken(store_of("ada").hub()));
    guest("ada");
    maintenance->run();
    EXPECT_EQ(maintenance->timeout(), -1);
    EXPECT_FALSE(is_woken(store_of("ada").hub()));
}

TEST_F(Hosted, TheLogIsCopiedBackOnlyAfterHundredsOfWrites) {
    const auto file_after = [this](int writes) {
        for (int write = 0; write < writes; ++write) {
            store_of("ada").remember("count", {{"of", std::to_string(write)}});
        }
        run_host_until([&] { return maintenance->timeout() < 0; });
        return std::filesystem::last_write_time(folder / "arcade.db");
    };
    const auto at_first = file_after(1);
    EXPECT_TRUE(file_after(100) == at_first);
    EXPECT_TRUE(file_after(2000) > at_first);
}

TEST_F(Hosted, NoticesSayWhoWaits) {
    Notices notices(guest("bo"));
    EXPECT_EQ(notices.home_note(), "");
    const ChallengeId id = guest("ada").challenge({"bo", usual_terms(), Opener::challenger})->id;
    guest("bo");
    EXPECT_THAT(notices.take_new_banner(), HasSubstr("ada challenges you"));
    EXPECT_EQ(notices.take_new_banner(), "");
    EXPECT_EQ(notices.home_note(), "1 challenge");

    std::optional<MatchRoom> ada = enter("ada", *guest("bo").accept(id));
    ASSERT_TRUE(ada->play(MatchKind::drop, {0}));
    guest("bo");
    EXPECT_THAT(notices.banner(), HasSubstr("ada is waiting for your move."));
    EXPECT_EQ(notices.home_note(), "your move");
}

TEST_F(Hosted, AResultIsKeptForAPlayerWhoWasElsewhereUntilTheyLook) {
    const GameId won = begin_match("ada", "bo");
    ASSERT_TRUE(enter("bo", won).play(MatchKind::resign));
    const GameId tied = begin_match("cy", "ada");
    ASSERT_TRUE(enter("ada", tied).play(MatchKind::draw));
    ASSERT_TRUE(enter("cy", tied).play(MatchKind::draw));
    EXPECT_TRUE(guest("bo").missed_results().empty());

    Notices notices(guest("ada"));
    EXPECT_EQ(notices.home_note(), "2 results");
    EXPECT_THAT(notices.banner(), HasSubstr("You tied with cy while you were away."));
    enter("ada", tied);
    enter("cy", won);
    EXPECT_THAT(notices.banner(), HasSubstr("You beat bo while you were away."));
    enter("ada", won);
    EXPECT_EQ(notices.banner(), "");
}

TEST_F(Hosted, AnOpponentsArrivalCallsAGuestWhoIsElsewhere) {
    const GameId id = pair("ada", "bo");
    Notices notices(guest("ada"));
    EXPECT_EQ(notices.banner(), "");
    const MatchRoom bo = enter("bo", id);
    guest("ada");
    EXPECT_THAT(notices.banner(), HasSubstr("bo is waiting for your move."));
}

TEST_F(Hosted, ChallengingAgainAndAgainIsAnnouncedOnce) {
    Notices notices(guest("bo"));
    int announced = 0;
    for (int minutes = 1; minutes < 5; ++minutes) {
        ASSERT_TRUE(guest("ada").challenge(
            {"bo", terms_with(TimeControl::clock(minutes, 0)), Opener::challenger}));
        guest("bo");
        announced += notices.take_new_banner().empty() ? 0 : 1;
    }
    EXPECT_EQ(announced, 1);
}

TEST_F(Hosted, FriendsWhoEachHadATableAloneMeetAtOne) {
    const GameId adas = *open_table<dice::SharedTable>(guest("ada"), {});
    const GameId bos = *open_table<dice::SharedTable>(guest("bo"), {});
    EXPECT_EQ(*join_table<dice::SharedTable>(guest("ada")), adas);
    const auto seated = TableRoom<dice::SharedTable>::enter(guest("ada"), adas, "Dice");
    EXPECT_EQ(*join_table<dice::SharedTable>(guest("bo")), adas);
    EXPECT_TRUE(
        Room<dice::SharedTable>::enter(guest("cy"), bos)->get()->game().room_state().finished);
}

TEST_F(Hosted, SittingDownAgainAndAgainIsLimited) {
    const GameId id = *open_table<dice::SharedTable>(guest("ada"), {});
    const auto adas = TableRoom<dice::SharedTable>::enter(guest("ada"), id, "Dice");
    auto bos = TableRoom<dice::SharedTable>::enter(guest("bo"), id, "Dice");
    for (std::size_t count = 0; count < limits::sittings_a_minute; ++count) {
        ASSERT_TRUE(bos->sit() && bos->leave());
    }
    EXPECT_THAT(bos->sit().error().message, HasSubstr("5 times in a minute"));
    EXPECT_THAT(join_table<dice::SharedTable>(guest("bo")).error().message, HasSubstr("5 times"));
    EXPECT_TRUE(sit_at<dice::SharedTable>(guest("cy"), id));
    const auto later = Room<dice::TableGame>::enter(guest("bo"), id);
    EXPECT_TRUE(later->get()->game().check_sitting(Seat{1}, guest("bo").now() + minute));
}

TEST_F(Hosted, ChatIsPlainTextForOneRoomAndCanBeMuted) {
    const GameId id = pair("ada", "bo");
    Chat heard(guest("bo"), store_of("bo"), id);
    ASSERT_TRUE(guest("ada").say(no_room, "elsewhere"));
    ASSERT_TRUE(guest("ada").say(id, " a\x1b[2J\u202e   b\rc "));
    guest("bo");
    const std::vector<ChatLine> lines = heard.take_lines();
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_EQ(lines[0].text, "a?[2J? b?c");

    heard.set_muted(true);
    ASSERT_TRUE(guest("ada").say(id, "unheard"));
    guest("bo");
    EXPECT_TRUE(heard.take_lines().empty());
    EXPECT_TRUE(Chat(guest("bo"), store_of("bo"), no_room).muted());
}

TEST_F(Hosted, ChatIsLimitedInLengthAndRate) {
    EXPECT_TRUE(chat_text(std::string(limits::chat_length, 'a')));
    EXPECT_THAT(chat_text(std::string(limits::chat_length + 1, 'a')).error().message,
                HasSubstr("200"));
    int said = 0;
    while (said < 100 && guest("ada").say(no_room, "hi")) {
        ++said;
    }
    EXPECT_GE(said, limits::chat_lines);
    EXPECT_LT(said, 100);
    EXPECT_TRUE(guest("bo").say(no_room, "hi"));
}

TEST_F(Hosted, ChallengesAndMatchesAreLimited) {
    for (int count = 0; count < limits::challenges; ++count) {
        ASSERT_TRUE(guest("ada").challenge(
            {"n" + std::to_string(count), usual_terms(), Opener::challenger}));
    }
    EXPECT_THAT(guest("ada").challenge({"bo", usual_terms(), Opener::challenger}).error().message,
                HasSubstr("10 open"));
    EXPECT_TRUE(guest("ada").challenge({"n0", usual_terms(), Opener::opponent}));

    for (int count = 0; count < limits::unfinished_matches; ++count) {
        pair("bo", "cy");
    }
    EXPECT_THAT(guest("bo").challenge({"cy", usual_terms(), Opener::challenger}).error().message,
                HasSubstr("50 unfinished"));
}

}  // namespace
}  // namespace arcade::hosted
