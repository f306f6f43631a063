#include <gmock/gmock.h>

#include "engine/hosted/tournament/bracket.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "tests/engine/hosted/tournament/evening.hpp"

namespace arcade::tournament {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> in_play(const Evening& evening) {
    std::vector<std::string> games;
    for (const Game& game : evening.now.games_in_play()) {
        games.push_back(describe(evening.now, game));
    }
    return games;
}

std::string refusal(Evening& evening, const Event& event) {
    const Status done = evening.now.apply(event);
    return done ? "" : done.error().message;
}

TEST(Swiss, TheUpperHalfMeetsTheLowerAndThenWinnersMeet) {
    Evening evening(Format::swiss, 9);
    EXPECT_THAT(in_play(evening), ElementsAre("p0 v p4", "p5 v p1", "p2 v p6", "p7 v p3"));
    EXPECT_EQ(evening.now.entrant("p8")->bye, 1);
    evening.play_out(better_seed_wins);
    EXPECT_EQ(progress_text(evening.now), "won by p0");
    EXPECT_EQ(standings_of(evening.now).front().results.wins, 5);
}

TEST(Swiss, TakesEntriesUntilHalfWay) {
    Evening evening(Format::swiss, 8);
    const auto finish_round = [&] {
        for (const Game& game : evening.now.games_in_play()) {
            evening.decide(game.number, Outcome::tie);
        }
    };
    finish_round();
    EXPECT_EQ(progress_text(evening.now), "round 2 of 4");
    evening.act({Act::join, "late"});
    evening.act({Act::join, "later"});
    finish_round();
    EXPECT_NE(evening.now.game_in_play_of("late"), nullptr);
    EXPECT_THAT(refusal(evening, {Act::join, "last"}), HasSubstr("past half-way"));
}

TEST(Swiss, GivesALateEntrantAGameAndNotTheBye) {
    Evening evening(Format::swiss, 8);
    evening.act({Act::join, "late"});
    for (const Game& game : evening.now.games_in_play()) {
        evening.decide(game.number, Outcome::opener_wins);
    }
    EXPECT_NE(evening.now.game_in_play_of("late"), nullptr);
}

TEST(Knockout, IsAtTheEarliestRoundThatIsInPlay) {
    // The byes of the second and third seeds let their semi-final begin at once.
    const Evening evening(Format::knockout, 5);
    EXPECT_EQ(evening.now.round(), 2);
    EXPECT_EQ(progress_text(evening.now), "quarter-final");
}

TEST(Swiss, BreaksTiesByTheOpponentsPoints) {
    Evening evening(Format::swiss, 4, 2);
    evening.decide(1, Outcome::opener_wins);
    evening.decide(2, Outcome::tie);
    evening.play_out([](const Game&) { return Outcome::tie; });
    const std::vector<Standing> rows = standings_of(evening.now);
    // Both have two ties: one with each other, and one with the winner or with the last.
    EXPECT_THAT(rows[1].tie_breaks, ElementsAre(2.5, 1.25));
    EXPECT_THAT(rows[2].tie_breaks, ElementsAre(1.5, 0.75));
    EXPECT_EQ(rows[2].place, 3);
}

TEST(RoundRobin, AGameBeginsAsSoonAsItsOwnPlayersAreFree) {
    Evening evening(Format::round_robin, 4);
    const Game first = evening.now.games().front();
    evening.decide(1, Outcome::tie);
    EXPECT_THAT(evening.now.games().back().players,
                ElementsAre(first.players[1], first.players[0]));
    EXPECT_EQ(evening.now.game(2)->outcome, Outcome::playing);
}

TEST(RoundRobin, ThoseWhoAreMissingForfeitOnlyAtTheEnd) {
    Evening evening(Format::round_robin, 3);
    EXPECT_THAT(in_play(evening), ElementsAre("p1 v p2"));
    evening.act({Act::miss, "p0"});
    Evening returned = evening;
    returned.act({Act::come_back, "p0"});
    for (Evening* each : {&evening, &returned}) {
        each->play_out(better_seed_wins);
    }
    EXPECT_EQ(std::ranges::count(evening.now.games(), true, &Game::forfeited), 4);
    EXPECT_EQ(progress_text(evening.now), "won by p1");
    EXPECT_EQ(progress_text(returned.now), "won by p0");
}

TEST(Knockout, TheBestSeedsHaveTheByes) {
    const Evening evening(Format::knockout, 6);
    EXPECT_THAT(in_play(evening), ElementsAre("p3 v p4", "p2 v p5"));
}

TEST(Knockout, TheHigherSeedMustWinTheDecider) {
    for (const auto& [outcome, winner] :
         {std::pair(Outcome::tie, "won by p1"), std::pair(Outcome::opener_wins, "won by p0")}) {
        Evening evening(Format::knockout, 2);
        evening.play_out([each = outcome](const Game&) { return each; });
        EXPECT_EQ(occasion_of(evening.now, evening.now.games().back()), "final, decider");
        EXPECT_EQ(progress_text(evening.now), winner);
    }
}

TEST(Knockout, ACorrectionAnnulsWhatFollowedEvenAfterTheEnd) {
    Evening evening(Format::knockout, 3);
    evening.play_out(better_seed_wins);
    evening.act({.act = Act::correct, .game = 1, .outcome = Outcome::second_wins, .by = "p0"});
    EXPECT_EQ(describe(evening.now, evening.now.log().back()), "p0 corrected game 1: p2 beat p1.");
    EXPECT_EQ(describe(evening.now, *evening.now.game(3)), "p0 v p1, annulled");
    EXPECT_THAT(in_play(evening), ElementsAre("p1 v p2"));
}

TEST(Knockout, HasNoWinnerIfItIsEndedBeforeItsFinalIsDecided) {
    Evening evening(Format::knockout, 4);
    evening.decide(1, Outcome::opener_wins);
    evening.act({Act::end});
    EXPECT_EQ(progress_text(evening.now), "called off");
}

TEST(AnyTournament, WaitsForTwoOnceEverybodyHasBeenAway) {
    Evening evening(Format::knockout, 2);
    evening.must({.act = Act::forfeit, .game = 1, .outcome = Outcome::both_lose});
    evening.must({Act::miss, "p0"});
    evening.act({Act::miss, "p1"});
    evening.act({Act::come_back, "p0"});
    EXPECT_EQ(progress_text(evening.now), "waiting for players");
    evening.act({Act::come_back, "p1"});
    EXPECT_THAT(in_play(evening), ElementsAre("p1 v p0"));
}

TEST(AnyTournament, RefusesWithTheCause) {
    Evening evening(Format::swiss, limits::players);
    EXPECT_THAT(refusal(evening, {Act::join, "more"}), HasSubstr("256 players"));
    EXPECT_THAT(refusal(evening, {Act::start}), HasSubstr("already started"));
    EXPECT_THAT(refusal(evening, {.act = Act::replay, .game = 129}), HasSubstr("no game 129"));
    evening.act({Act::withdraw, "p0"});
    EXPECT_EQ(describe(evening.now, *evening.now.game(1)), "p128 beat p0 by forfeit");
    EXPECT_THAT(refusal(evening, {Act::join, "p0"}), HasSubstr("has been withdrawn"));
    for (int entries = 1; entries < limits::entries; ++entries) {
        evening.must({Act::leave, "p1"});
        evening.must({Act::join, "p1"});
    }
    evening.must({Act::leave, "p1"});
    EXPECT_THAT(refusal(evening, {Act::join, "p1"}), HasSubstr("50 times"));
    evening.act({Act::end});
    EXPECT_THAT(in_play(evening), ElementsAre());
    EXPECT_THAT(refusal(evening, {.act = Act::replay, .game = 1}), HasSubstr("was ended"));
}

TEST(AnyTournament, SaysHowLongItWillTake) {
    Options options{.terms = {.time = hosted::TimeControl::clock(5, 3)}};
    EXPECT_EQ(estimate_text(options, 12), "12 players: 5 rounds, about 40 minutes.");
    options.format = Format::round_robin;
    EXPECT_EQ(estimate_text(options, 12), "12 players: 22 rounds, about 3 hours.");
    options.terms.time = hosted::TimeControl::days(1);
    EXPECT_EQ(estimate_text(options, 2), "2 players: 2 rounds, about 15 days.");
}

}  // namespace
}  // namespace arcade::tournament
