#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "engine/connect/network/weights.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect::network {

/// A position with a choice of safe moves, and what the network should say of it.
struct Example {
    WideCells own;
    WideCells filled;
    Size size;
    /// For the side to move: 1 for a win, and a half for a tie.
    float points;
    int best_column;
};

[[nodiscard]] inline float points_at(float log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

/// From so many games of the network against itself, on boards of many sizes, with so many nodes
/// for a move.
[[nodiscard]] std::vector<Example> play_games(const Weights& weights, int games, int nodes,
                                              Random& random);

}  // namespace arcade::connect::network
