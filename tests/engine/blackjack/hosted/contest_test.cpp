#include <gtest/gtest.h>

#include "engine/blackjack/hosted/shared_rounds.hpp"
#include "tests/support/contest_play.hpp"

namespace arcade::blackjack {
namespace {

CasinoMove any_contest_play(const AnyTable& table, Seat /*seat*/, Random& random) {
    if (!table.rounds().to_act()) {
        return CasinoMove::bet(Money::dollars(50 * random.below(12)));
    }
    return random.chance(20) ? CasinoMove::insurance(random.chance(50))
                             : CasinoMove::act(static_cast<Action>(random.below(4)));
}

TEST(BlackjackContest, EveryPartyThatComesAndGoesGetsOneWinner) {
    for (int entrants = 2; entrants <= hosted::most_entrants(SharedRounds::chairs); ++entrants) {
        arcade::test::expect_a_winner<TableGame>(entrants, 1 + entrants % 4,
                                                 derive(Seed{1}, entrants), any_contest_play);
    }
}

TEST(BlackjackContest, TheCardsGoRoundFromTheFirstBettor) {
    arcade::test::PlayedContest<TableGame> played(3, 5, Seed{1});
    for (int round = 0; round < 3; ++round) {
        std::vector<Seat> bettors;
        while (bettors.size() < 3) {
            bettors.push_back(played.awaited());
            ASSERT_TRUE(
                played.play({.seat = bettors.back(), .play = CasinoMove::bet(Money::dollars(10))}));
        }
        const SharedRounds& rounds = played.game.table(0).rounds();
        EXPECT_EQ(rounds.dealt_in(), bettors);
        while (const std::optional<Seat> seat = rounds.to_act()) {
            ASSERT_TRUE(played.play({.seat = *seat, .play = CasinoMove::act(Action::stand)}) ||
                        played.play({.seat = *seat, .play = CasinoMove::insurance(false)}));
        }
        EXPECT_EQ(played.awaited(), bettors[1]);
    }
}

}  // namespace
}  // namespace arcade::blackjack
