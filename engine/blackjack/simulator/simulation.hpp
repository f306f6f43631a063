#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/blackjack/bet_ramp.hpp"
#include "engine/blackjack/rules.hpp"
#include "engine/core/random.hpp"

namespace arcade::blackjack {

[[nodiscard]] constexpr double in_dollars(Money money) {
    return static_cast<double>(money.cents()) / 100;
}

struct Simulation {
    static constexpr std::int64_t most_rounds = 1'000'000'000'000;

    Rules rules;
    std::int64_t rounds = 10'000'000;
    /// The Illustrious 18 are played as well as the chart.
    bool uses_indices = false;
    BetRamp ramp;
    Seed seed{};
    int threads = 1;
};

/// What some rounds won, in dollars.
struct Winnings {
    std::int64_t rounds = 0;
    /// Of the opening bets.
    double staked = 0;
    double sum = 0;
    double squares = 0;

    Winnings& operator+=(const Winnings& more);

    [[nodiscard]] double mean() const;
    [[nodiscard]] double deviation() const;
    [[nodiscard]] double standard_error() const;
};

struct SimulationResult {
    struct Row {
        int true_count = 0;
        Money bet;
        Winnings winnings;
    };

    Winnings all;
    /// From the lowest count. The first and last rows take in the counts beyond them.
    std::vector<Row> by_count;
};

/// Plays the rounds with chips that never run out, in constant memory. The result depends on the
/// seed and not on the threads. `progress` is told the rounds played, on the calling thread.
/// There is no result if it is asked to stop.
[[nodiscard]] std::optional<SimulationResult> simulate(
    const Simulation& simulation, const std::stop_token& stop = {},
    const std::function<void(std::int64_t)>& progress = {});

}  // namespace arcade::blackjack
