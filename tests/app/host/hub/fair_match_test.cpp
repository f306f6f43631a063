// What keeps a host's ratings and clocks fair.

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "engine/connect/hosted/match_text.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/shape_format.hpp"
#include "engine/dice/hosted/shared_rounds.hpp"
#include "engine/hosted/chat.hpp"
#include "engine/hosted/similar_names.hpp"
#include "engine/hosted/table_room.hpp"
#include "tests/app/host/hub/fixture.hpp"
#include "ui/connect/control/hosted/rated_matches.hpp"
#include "ui/lobby/notices.hpp"

namespace arcade::hosted {
namespace {

using connect::MatchRoom;
using connect::Side;
using testing::ElementsAre;
using testing::HasSubstr;
using MatchKind = connect::MatchMove::Kind;

class FairMatch : public HostedTest {
protected:
    Result<Challenge> play(const std::string& name, const std::string& other,
                           std::string_view terms = "") {
        return guest(name).play_with(*connect::parse_proposal(other, terms));
    }

    /// The verdict and its cause, or nothing while the match goes on.
    std::string ending_of(GameId id) {
        const connect::Match match = enter("watcher", id).match();
        return match.result()
                   ? verdict(match, *match.result()) + " " + cause_of(match, *match.result())
                   : "";
    }

    bool nobody_is_rated() { return guest("watcher").leaders(rating_board, 9).empty(); }

    Millis time_of(Side side, GameId id) { return enter("watcher", id).time_left(side).value(); }

    std::vector<std::string> chat_for(const std::string& name, GameId room) {
        std::vector<std::string> lines;
        for (const ChatLine& line : guest(name).chat(room)) {
            lines.push_back(line.text);
        }
        return lines;
    }

    std::string refusal_for(const std::string& name, std::string_view moves,
                            connect::SolverUse use = connect::SolverUse::advice) {
        const auto matches = connect::rated_matches_of(guest(name), store_of(name));
        const auto refusal = connect::SolverGate(store_of(name), store_of(name), matches.get())
                                 .check(*connect::parse_position(moves, {}), use);
        return refusal ? refusal->reason : "";
    }
};

TEST_F(FairMatch, UntilBothHaveMovedResigningOnlyAborts) {
    for (const MatchKind kind : {MatchKind::resign, MatchKind::abort}) {
        const GameId id = pair("ada", "bo");
        ASSERT_TRUE(enter("ada", id).play(MatchKind::drop, {3}));
        EXPECT_FALSE(enter("ada", id).play(MatchKind::draw));
        ASSERT_TRUE(enter("ada", id).play(kind));
        EXPECT_EQ(ending_of(id), "The match is aborted. It counts for nothing.");
    }
    EXPECT_TRUE(nobody_is_rated());
    EXPECT_EQ(describe(guest("bo").missed_results().at(0)), "Your match with ada was aborted");
    EXPECT_THAT(enter("ada", begin_match("ada", "bo")).play(MatchKind::abort).error().message,
                HasSubstr("too late"));
}

TEST_F(FairMatch, AResignationThatMeetsTheOthersFirstMoveIsRefused) {
    const GameId id = pair("ada", "bo");
    MatchRoom ada = enter("ada", id);
    ASSERT_TRUE(ada.play(MatchKind::drop, {3}));
    ASSERT_TRUE(enter("bo", id).play(MatchKind::drop, {3}));
    EXPECT_FALSE(ada.play(MatchKind::resign));
    EXPECT_EQ(ending_of(id), "");
}

TEST_F(FairMatch, AFirstMoveThatDoesNotComeAborts) {
    const GameId id = pair("ada", "bo", terms_of("1+2"));
    pass(44 * second);
    ASSERT_TRUE(enter("ada", id).play(MatchKind::drop, {3}));
    pass(44 * second);
    EXPECT_EQ(ending_of(id), "");
    pass(second);
    EXPECT_THAT(ending_of(id), HasSubstr("aborted. bo made no move"));

    const GameId of_days = pair("ada", "bo", terms_of("1d"));
    pass(day);
    EXPECT_THAT(ending_of(of_days), HasSubstr("aborted. ada made no move"));
    EXPECT_TRUE(nobody_is_rated());
}

TEST_F(FairMatch, WhoeverWalksAwayLosesInTheEnd) {
    EXPECT_EQ(terms_of("").description(), "rated, 3 days a move");
    const GameId id = begin_match("ada", "bo", terms_of("1d"));
    connections.clear();
    pass(day - second);
    EXPECT_EQ(ending_of(id), "");
    pass(second);
    EXPECT_EQ(ending_of(id), "bo wins! ada ran out of time.");
    EXPECT_FALSE(guest("ada").challenge({"bo", {"connect4", connect::encode_shape({})}}));
}

TEST_F(FairMatch, TheWinCanBeClaimedAfterAMinuteOfTheAbsentPlayersTurn) {
    const GameId id = begin_match("ada", "bo", terms_of("10+0"));
    MatchRoom ada = enter("ada", id);
    const auto claims = [&] {
        guest("ada");
        static_cast<void>(ada.take_news());
        return static_cast<bool>(ada.play(MatchKind::claim));
    };
    pass(2 * minute);
    EXPECT_FALSE(claims());
    ASSERT_TRUE(ada.play(MatchKind::drop, {0}));
    pass(50 * second);
    {
        const MatchRoom back = enter("bo", id);
        pass(minute);
        EXPECT_FALSE(claims());
    }
    EXPECT_FALSE(claims());
    pass(59 * second);
    EXPECT_FALSE(claims());
    pass(second);
    EXPECT_TRUE(claims());
    EXPECT_EQ(ending_of(id), "ada wins! bo left, and did not come back.");
}

TEST_F(FairMatch, OpenersTakeTurnsAndAnAbortedMatchTakesNone) {
    ASSERT_TRUE(enter("ada", begin_match("ada", "bo")).play(MatchKind::resign));
    for (const auto& [challenger, other] : {std::pair("ada", "bo"), std::pair("bo", "ada")}) {
        const Challenge made = *play(challenger, other);
        EXPECT_EQ(who_opens(made, "ada"), "bo opens");
        EXPECT_EQ(who_opens(guest(other).challenges().at(0), "bo"), "you open");
        MatchRoom room = enter("bo", *guest(other).accept(made.id));
        EXPECT_EQ(room.opener_text(), "You open.");
        ASSERT_TRUE(room.play(MatchKind::abort));
    }
    EXPECT_EQ(who_opens(*play("ada", ""), "ada"), "opening by turns");
    EXPECT_EQ(who_opens(guest("bo").challenges().at(0), "bo"), "you open");
}

TEST_F(FairMatch, AFirstMeetingIsOpenedByLot) {
    int challenger_opens = 0;
    for (int count = 0; count < 60; ++count) {
        const Challenge made = *guest("ada").challenge({"bo", terms_of("")});
        challenger_opens += made.opener == Opener::challenger ? 1 : 0;
    }
    EXPECT_THAT(challenger_opens, testing::AllOf(testing::Gt(5), testing::Lt(55)));
}

TEST(MatchTerms, AreReadInAnyOrderAndRefusedByName) {
    const auto read = [](std::string_view typed) {
        const Result<Proposal> proposal = connect::parse_proposal("bo", typed);
        return proposal ? connect::board_name(*connect::decode_shape(proposal->terms.rules)) +
                              ", " + proposal->terms.description() + ", " +
                              std::to_string(static_cast<int>(proposal->opener))
                        : proposal.error().message;
    };
    EXPECT_EQ(read("8X7 First 5 + 3"), "Connect Four on 8x7, rated, 5+3, 1");
    EXPECT_EQ(read("no-clock, friendly, 5x4"), "Connect Four on 5x4, friendly, no clock, 2");
    EXPECT_EQ(read("2 days second"), "Connect Four, rated, 2 days a move, 0");
    EXPECT_EQ(read("3 second"), "Connect Four, rated, 3+0, 0");
    EXPECT_THAT(read("no-clock"), HasSubstr("needs a clock"));
    EXPECT_THAT(read("6x7"), HasSubstr("7x6 or larger"));
    EXPECT_THAT(read("first second"), HasSubstr("two openers"));
    EXPECT_THAT(read("5+3 3d"), HasSubstr("two clocks"));
    EXPECT_THAT(read("15d"), HasSubstr("14 days"));
    EXPECT_THAT(read("99x99 friendly"), HasSubstr("rows"));
    EXPECT_THAT(read("blitz"), HasSubstr("\"blitz\" is not a term"));

    const Terms three_in_a_row{"connect4", connect::encode_shape({.connect = 3})};
    EXPECT_FALSE(connect::check_terms(three_in_a_row));
    EXPECT_EQ(connect::made_fair(three_in_a_row).description(), "friendly, 3 days a move");
}

TEST_F(FairMatch, NoClockRunsWhileTheFileIsLocked) {
    const GameId id = begin_match("ada", "bo", terms_of("8s"));
    MatchRoom ada = enter("ada", id);
    guest("ada").shared_file().set_patience({});
    pass(6 * second);
    SQLite::Database stuck(folder / "arcade.db", SQLite::OPEN_READWRITE);
    stuck.exec("BEGIN IMMEDIATE");
    pass(minute);
    EXPECT_THAT(ada.play(MatchKind::drop, {0}).error().message, HasSubstr("locked"));
    EXPECT_GE(ada.time_left(Side::o), 1990);
    stuck.exec("ROLLBACK");
    pass(3 * second);
    EXPECT_GE(time_of(Side::o, id), 1990);
    guest("ada");
    EXPECT_THAT(ada.take_news().remarks, testing::Contains("The clocks are running again."));
    EXPECT_EQ(store_of("ada").warning(), "");
    pass(5 * second);
    EXPECT_EQ(ending_of(id), "bo wins! ada ran out of time.");
}

TEST_F(FairMatch, NoClockRunsWhileTheHostIsSuspended) {
    // Even before the host has heard of the match.
    const GameId id = begin_match("ada", "bo", terms_of("8s"));
    steady_time += hour;
    EXPECT_EQ(time_of(Side::o, id), 8 * second);
    pass(7 * second);
    steady_time += hour;
    ASSERT_TRUE(enter("ada", id).play(MatchKind::drop, {0}));
    // Three of these are for the players to find that it has gone on.
    pass(6 * second);
    EXPECT_LE(std::abs(time_of(Side::o, id) - second), 250);
    EXPECT_LE(std::abs(time_of(Side::x, id) - 5 * second), 250);
}

TEST_F(FairMatch, NoClockRunsWhileGuestsFindTheDiskFull) {
    const GameId id = begin_match("ada", "bo", terms_of("8s"));
    for (int tries = 0; tries < 60; ++tries) {
        wake(folder.path(), host_connection, Change::disk_full);
        pass(second);
    }
    EXPECT_EQ(time_of(Side::o, id), 8 * second);
}

TEST_F(FairMatch, AfterARestartTheClocksWaitForBothPlayers) {
    const GameId id = begin_match("ada", "bo", terms_of("8s"));
    restart_host();
    MatchRoom ada = enter("ada", id);
    pass(4 * minute);
    static_cast<void>(ada.take_news());
    EXPECT_GE(time_of(Side::o, id), 7990);
    EXPECT_FALSE(ada.play(MatchKind::claim));

    MatchRoom bo = enter("bo", id);
    EXPECT_EQ(bo.take_news().moves.size(), 1U);
    pass(3 * second);
    EXPECT_LE(std::abs(time_of(Side::o, id) - 5 * second), 250);
}

TEST_F(FairMatch, AfterARestartTheClocksWaitFiveMinutesAtMost) {
    const GameId id = begin_match("ada", "bo", terms_of("8s"));
    const GameId unbegun = pair("cy", "di", terms_of("5+3"));
    const GameId of_days = begin_match("ada", "cy");
    restart_host();
    pass(5 * minute + 7 * second);
    EXPECT_EQ(ending_of(id) + ending_of(unbegun), "");
    pass(2 * second);
    EXPECT_EQ(ending_of(id), "bo wins! ada ran out of time.");
    EXPECT_EQ(store_of("ada").record(of_days)->moves.size(), 2U);
}

TEST_F(FairMatch, ARatedClockClosesTheSolverAndTheComputerEverywhere) {
    begin_match("ada", "cy", terms_of("5+3 friendly"));
    EXPECT_EQ(refusal_for("ada", "44"), "");
    const GameId id = begin_match("ada", "bo", terms_of("5+3"));
    for (const auto use : {connect::SolverUse::advice, connect::SolverUse::move}) {
        EXPECT_THAT(refusal_for("ada", "1122", use), HasSubstr("your rated match with bo"));
        EXPECT_THAT(refusal_for("bo", "-", use), HasSubstr("your rated match with ada"));
        EXPECT_EQ(refusal_for("cy", "44", use), "");
    }
    ASSERT_TRUE(enter("bo", id).play(MatchKind::resign));
    EXPECT_EQ(refusal_for("ada", "44"), "");
}

TEST_F(FairMatch, AMatchOfDaysClosesItsOwnPositionsToItsPlayers) {
    using enum connect::SolverUse;
    const GameId id = begin_match("ada", "bo");
    for (const auto& [name, column] : {std::pair("ada", 4), {"bo", 2}, {"ada", 1}, {"bo", 5}}) {
        ASSERT_TRUE(enter(name, id).play(MatchKind::drop, {column}));
    }
    // As it stands, in another order, mirrored, earlier, and further on.
    for (const char* moves : {"445326", "265344", "443562", "4453", "4453261", "4453261177"}) {
        EXPECT_THAT(refusal_for("ada", moves), HasSubstr("closed until")) << moves;
        EXPECT_EQ(refusal_for("cy", moves), "") << moves;
    }
    for (const char* moves : {"-", "4", "1122", "445327"}) {
        EXPECT_EQ(refusal_for("ada", moves), "") << moves;
    }
    EXPECT_NE(refusal_for("bo", "445326117711772266", review), "");
    EXPECT_NE(refusal_for("bo", "445326", move_from_given_start), "");
    EXPECT_NE(refusal_for("ada", "445326", move), "");
    EXPECT_EQ(refusal_for("ada", "4453", move), "");
}

TEST_F(FairMatch, WatchersReachThePlayersOfARatedMatchOnlyAfterIt) {
    const GameId id = begin_match("ada", "bo");
    const GameId friendly = begin_match("ada", "di", terms_of("friendly"));
    Chat heard(guest("ada"), store_of("ada"), id);
    ASSERT_TRUE(guest("cy").say(id, "play C") && guest("bo").say(id, "hm"));
    ASSERT_TRUE(guest("cy").say(friendly, "play B"));
    EXPECT_THAT(chat_for("ada", id), ElementsAre("hm"));
    EXPECT_THAT(chat_for("di", id), ElementsAre("play C", "hm"));
    EXPECT_THAT(chat_for("ada", friendly), ElementsAre("play B"));
    EXPECT_EQ(heard.take_lines().size(), 1U);

    ASSERT_TRUE(enter("bo", id).play(MatchKind::resign));
    guest("ada");
    EXPECT_THAT(heard.take_lines(), ElementsAre(testing::Field(&ChatLine::text, "play C")));
}

TEST_F(FairMatch, ABanEndsMatchesAtNoCostAndRemovesChatAndChallenges) {
    const GameId id = begin_match("ada", "bo");
    const GameId others = begin_match("ada", "cy");
    ASSERT_TRUE(guest("bo").say(id, "rude") && guest("bo").say(no_room, "ruder"));
    ASSERT_TRUE(guest("ada").say(id, "oh") && play("bo", "cy") && play("di", "bo"));
    roster = {{"bo", true}};
    maintenance->publish_roster();
    pass(second);

    EXPECT_THAT(ending_of(id), HasSubstr("aborted. A player was banned"));
    EXPECT_EQ(ending_of(others), "");
    EXPECT_TRUE(nobody_is_rated());
    EXPECT_THAT(chat_for("ada", id), ElementsAre("oh"));
    EXPECT_THAT(chat_for("ada", no_room), ElementsAre());
    EXPECT_TRUE(guest("cy").challenges().empty() && guest("di").challenges().empty());
}

TEST_F(FairMatch, SettledRatingsLeadProvisionalOnes) {
    for (int count = 0; count < 20; ++count) {
        const GameId id = begin_match("ada", "bo");
        ASSERT_TRUE(enter(count % 2 == 0 ? "ada" : "bo", id).play(MatchKind::resign));
    }
    ASSERT_TRUE(enter("di", begin_match("cy", "di")).play(MatchKind::resign));
    std::string order;
    for (const Leader& leader : guest("cy").leaders(rating_board, 3)) {
        order += leader.name + (leader.provisional ? "? " : " ");
    }
    EXPECT_EQ(order, "ada bo cy? ");
}

TEST_F(FairMatch, ChallengesThatCrossBecomeOneMatch) {
    ASSERT_TRUE(guest("ada").challenge({"bo", terms_of("5+3"), Opener::challenger}));
    const Challenge crossed = *guest("bo").challenge({"ada", terms_of(""), Opener::challenger});
    ASSERT_TRUE(crossed.match);
    EXPECT_EQ(enter("ada", *crossed.match).match().terms(), terms_of("5+3"));
    EXPECT_TRUE(guest("ada").challenges().empty() && guest("bo").challenges().empty());

    ASSERT_FALSE(play("cy", "", "3+2")->match);
    ASSERT_FALSE(play("di", "", "10+0")->match);
    const std::optional<GameId> open = play("ed", "", "10+0")->match;
    ASSERT_TRUE(open);
    EXPECT_EQ(play("di", "")->match, open);
    EXPECT_EQ(play("fi", "")->challenger, "cy");
}

TEST_F(FairMatch, NobodyIsHandedARatingOrAClockOfSecondsUnasked) {
    ASSERT_TRUE(play("ada", "", "1s+0") && play("cy", "bo", "5+3"));
    EXPECT_FALSE(play("di", "")->match);
    EXPECT_THAT(play("bo", "cy", "friendly").error().message, HasSubstr("that is rated, 5+3."));
    EXPECT_TRUE(play("bo", "", "1s+0")->match);
}

TEST_F(FairMatch, PlayWithOtherTermsIsANewChallengeAndNotAReturn) {
    const GameId id = begin_match("ada", "bo");
    EXPECT_EQ(play("ada", "bo")->match, id);
    EXPECT_EQ(play("ada", "bo", "3d")->match, id);
    EXPECT_FALSE(play("ada", "bo", "5+3")->match);
}

TEST(SimilarNames, AreThoseASlipAway) {
    const std::vector<std::string> names{"ada", "Alexandra", "bo", "margaret", "Zoë"};
    EXPECT_THAT(similar_names("aad", names), ElementsAre("ada"));
    EXPECT_THAT(similar_names("Margret", names), ElementsAre("margaret"));
    EXPECT_THAT(similar_names("alex", names), ElementsAre("Alexandra"));
    EXPECT_THAT(similar_names("zoe", names), ElementsAre("Zoë"));
    EXPECT_THAT(similar_names("cy", names), ElementsAre());
}

TEST_F(FairMatch, ATablesStandingsCountEveryBuyIn) {
    const GameId id = *open_table<dice::SharedTable>(guest("ada"), {});
    auto ada = TableRoom<dice::SharedTable>::enter(guest("ada"), id, "Dice");
    auto bo = TableRoom<dice::SharedTable>::enter(guest("bo"), id, "Dice");
    const auto follow = [&] {
        guest("bo");
        while (bo->show_next()) {
        }
    };
    ASSERT_TRUE(bo->sit() && bo->leave() && bo->sit());
    for (follow(); bo->is_seated(); follow()) {
        const Money all = bo->shown().rounds().purse(bo->seat()).pool();
        ASSERT_TRUE(bo->play({std::min(all, Money::dollars(1000)), dice::Call::sevens}));
        ASSERT_TRUE(ada->play({Money::from_cents(1), dice::Call::sevens}));
    }
    EXPECT_EQ(bo->shown().standing(bo->seat(), Money{}), "$0");
    ASSERT_TRUE(bo->sit());
    follow();
    EXPECT_EQ(bo->shown().standing(bo->seat(), table_buy_in), "$0 net");
}

}  // namespace
}  // namespace arcade::hosted
