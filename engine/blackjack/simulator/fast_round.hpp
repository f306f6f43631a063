#pragma once

#include "engine/blackjack/simulator/fast_shoe.hpp"
#include "engine/blackjack/simulator/play_lookup.hpp"
#include "engine/blackjack/simulator/result_counts.hpp"

// CasinoRound without events, suits or chips. The counter has the last seat, and any other players
// follow the chart with their cards face up.

namespace arcade::blackjack {

struct PlayedRound {
    RoundResult result;
    /// The place in the shoe after the round's last card.
    std::size_t end = 0;
};

/// How the next round goes. Its cards stay where they are until `FastShoe::end_round`.
[[nodiscard]] PlayedRound next_round(const PlayLookup& plays, FastShoe& shoe, int players);

/// Plays so many rounds from fresh shoes.
void play_batch(const PlayLookup& plays, int players, Seed seed, int rounds, ResultCounts& results);

}  // namespace arcade::blackjack
