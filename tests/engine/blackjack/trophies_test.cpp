#include "engine/blackjack/trophies.hpp"

#include <cstdint>
#include <set>

#include <gtest/gtest.h>

#include "engine/blackjack/casino_game.hpp"

namespace arcade::blackjack {
namespace {

/// Plays one round by splitting pairs and hitting to 17, and returns its record.
Record record_of_round(CasinoGame& game, Seed seed) {
    Record record{std::string(game_kind), CasinoGame::encode(game.options()), seed};
    const auto play = [&](const CasinoMove& move) {
        EXPECT_TRUE(game.play(move));
        record.moves.push_back(CasinoGame::encode(move));
    };
    play(CasinoMove::bet(Money::dollars(1)));
    while (game.in_round()) {
        if (game.phase() == CasinoGame::Phase::insurance) {
            play(CasinoMove::insurance(false));
        } else if (game.allows(Action::split)) {
            play(CasinoMove::act(Action::split));
        } else {
            const bool hits = game.hand().total().best() < 17 && game.allows(Action::hit);
            play(CasinoMove::act(hits ? Action::hit : Action::stand));
        }
    }
    return record;
}

TEST(BlackjackTrophies, AgreeWithTheHandsOnTheTable) {
    std::set<std::string_view> ever;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CasinoGame game({}, Seed{seed});
        std::set<std::string_view> earned;
        for (const Trophy& trophy : trophy_set().earned_in(record_of_round(game, Seed{seed}))) {
            earned.insert(trophy.id);
        }
        const int hands = static_cast<int>(game.hands().size());
        const Money won = game.winnings();
        EXPECT_EQ(earned.contains("natural"), won == Money::from_cents(150)) << seed;
        EXPECT_EQ(earned.contains("split"), hands > 1 && won == Money::dollars(hands)) << seed;
        EXPECT_EQ(earned.contains("five-cards"),
                  hands == 1 && game.hands()[0].hand.size() >= 5 && won > Money{})
            << seed;
        ever.merge(earned);
    }
    EXPECT_EQ(ever.size(), 3U);
}

}  // namespace
}  // namespace arcade::blackjack
