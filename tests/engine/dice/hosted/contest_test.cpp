#include <gmock/gmock.h>

#include "engine/dice/hosted/shared_rounds.hpp"
#include "tests/support/contest_play.hpp"

namespace arcade::dice {
namespace {

using testing::HasSubstr;
using Contest = test::PlayedContest<TableGame>;
using ContestKind = hosted::TableMoveKind;
using Phase = hosted::ContestBoard::Phase;

Status bet_in_turn(Contest& played, int dollars, Call call = Call::high, int table = 0) {
    return played.play({.seat = played.awaited(table), .play = {Money::dollars(dollars), call}});
}

TEST(DiceContest, EveryPartyThatComesAndGoesGetsOneWinner) {
    const auto any_bet = [](const AnyTable&, Seat, Random& random) {
        return Move{Money::dollars(250 * random.below(5)), random.pick(all_calls)};
    };
    for (int entrants = 2; entrants <= hosted::most_entrants(SharedRounds::chairs); ++entrants) {
        test::expect_a_winner<TableGame>(entrants, 1 + entrants % 3, derive(Seed{1}, entrants),
                                         any_bet);
    }
}

TEST(DiceContest, LevelLeadersPlayThreeMoreRoundsAndThenTheLotDecides) {
    Contest played(3, 2, Seed{1});
    std::vector<Seat> first;
    while (played.board().phase == Phase::play) {
        first.push_back(played.awaited());
        for (int bet = 0; bet < 3; ++bet) {
            ASSERT_TRUE(bet_in_turn(played, 10));
        }
    }
    ASSERT_EQ(first.size(), 5U);
    EXPECT_EQ(std::set(first.begin(), first.begin() + 3).size(), 3U);
    EXPECT_EQ(first[3], first[0]);
    EXPECT_THAT(played.board().tables[0].outcome(), HasSubstr("wins the contest, by lot!"));
}

TEST(DiceContest, OnlyTheLeadersPlayOff) {
    Contest played(3, 1, Seed{1});
    const Seat third = played.awaited();
    ASSERT_TRUE(played.play({third, ContestKind::leave}));
    ASSERT_TRUE(bet_in_turn(played, 10));
    ASSERT_TRUE(bet_in_turn(played, 10));
    EXPECT_EQ(played.board().tables[0].stage(), "Play-off 1");
    EXPECT_FALSE(played.play({third, ContestKind::sit}));
    ASSERT_TRUE(bet_in_turn(played, 900, Call::sevens));
    ASSERT_TRUE(bet_in_turn(played, 800, Call::sevens));
    EXPECT_EQ(played.board().phase, Phase::over);
    EXPECT_EQ(played.board().headline(played.game.seating().name(third)), "3rd in a contest of 3");
}

TEST(DiceContest, WhoeverRunsOutOfTimeIsPassedOverAtAPriceUntilTheyReturn) {
    Contest played(2, 10, Seed{1});
    const Seat late = played.awaited();
    played.let_time_run_out();
    for (int round = 0; round < 3; ++round) {
        ASSERT_NE(played.awaited(), late);
        ASSERT_TRUE(bet_in_turn(played, 1));
    }
    EXPECT_EQ(played.game.table(0).rounds().chips(late), Money::dollars(850));
    const auto deadline = played.game.room_state().deadline;
    played.now += hosted::second;
    ASSERT_TRUE(played.play({late, ContestKind::sit}));
    EXPECT_EQ(played.game.room_state().deadline, deadline);
    ASSERT_TRUE(bet_in_turn(played, 1));
    EXPECT_EQ(played.awaited(), late);
    EXPECT_EQ(played.game.table(0).rounds().chips(late), Money::dollars(850));
}

TEST(DiceContest, NobodyBuysInAgainOrJoinsLate) {
    Contest played(3, 10, Seed{1});
    std::vector<Seat> seats;
    for (const Call call : all_calls) {
        seats.push_back(played.awaited());
        ASSERT_TRUE(bet_in_turn(played, call == Call::sevens ? 1 : 1000, call));
    }
    const auto broke = std::ranges::find_if(
        seats, [&](Seat seat) { return !played.game.table(0).rounds().can_bet(seat); });
    ASSERT_NE(broke, seats.end());
    EXPECT_FALSE(played.play({*broke, ContestKind::sit}));
    EXPECT_EQ(played.play({Seat{3}, ContestKind::sit, {}, "late"}).error().message,
              "The contest has already started.");
}

TEST(DiceContest, OneThatEverybodyHasLeftEndsByItself) {
    Contest played(20, 30, Seed{1});
    while (played.board().phase != Phase::over) {
        played.let_time_run_out();
    }
    EXPECT_LT(played.now, 6 * hosted::minute);
}

TEST(DiceContest, TheLimitsAreStated) {
    TableGame game({.contest_rounds = 1}, Seed{1});
    for (int index = 0; index < 64; ++index) {
        ASSERT_TRUE(game.play({Seat{index}, ContestKind::sit, {}, std::to_string(index)}));
        EXPECT_TRUE(index > 0 || !game.play({Seat{0}, ContestKind::start}));
    }
    EXPECT_THAT(game.play({Seat{64}, ContestKind::sit, {}, "late"}).error().message,
                HasSubstr("64 players at most"));
    EXPECT_THAT(
        TableGame::decode_options(TableGame::encode({.contest_rounds = 31})).error().message,
        HasSubstr("1 to 30 rounds"));
}

}  // namespace
}  // namespace arcade::dice
