#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/blackjack/bet_ramp.hpp"
#include "engine/blackjack/simulator/fast_round.hpp"

namespace arcade::blackjack {

/// All that decides how the simulated rounds go. The bets do not: a round that is watched is dealt
/// as if somebody else had the seat.
struct SimulatedTable {
    PlayLookup plays;
    /// The counter is one of them.
    int players = 1;
    Seed seed{};
};

/// How rounds are played, which does not change them.
struct Effort {
    int threads = 1;
    std::stop_token stop;
    /// Told the rounds that are played and those that are wanted, on the calling thread.
    std::function<void(std::int64_t, std::int64_t)> progress;
};

/// Each batch has its own seed and starts on a fresh shoe, so any thread may play it.
inline constexpr std::int64_t rounds_in_a_batch = 100'000;

/// The rounds from `first`, which starts a batch, up to `end`, in constant memory. If it is asked
/// to stop, it gives the batches that it had begun.
[[nodiscard]] ResultCounts play_rounds(const SimulatedTable& table, std::int64_t first,
                                       std::int64_t end, const Effort& effort = {});

/// Refuses bets beyond the table's limits, and a change of bet at a count that is not told from
/// the next.
Status check_ramp(const BetRamp& ramp, const Rules& rules, CountRange counts);

struct SimulationResult {
    struct Row {
        int count = 0;
        Money bet;
        Winnings winnings;
        /// What a dollar on each of these rounds wins, whatever the ramp bets.
        Winnings for_a_dollar;
    };

    Winnings all;
    /// From the lowest count. The first and last rows take in the counts beyond them.
    std::vector<Row> by_count;
};

/// What the ramp would have won, with chips that never run out.
[[nodiscard]] SimulationResult result_of(const ResultCounts& results, const BetRamp& ramp);

struct Simulation {
    static constexpr std::int64_t usual_rounds = 10'000'000;
    static constexpr std::int64_t most_rounds = 1'000'000'000'000;
    /// The most that are played to narrow a risk, unless more are asked for.
    static constexpr std::int64_t most_rounds_for_a_risk = 2'000'000'000;

    BetRamp ramp;
    /// Without them it plays the usual rounds and then, given a bankroll, goes on until the risk
    /// of ruin is known to a point either way.
    std::optional<std::int64_t> rounds;
    /// In dollars.
    std::optional<double> bankroll;
};

/// If it is asked to stop, the result is that of the rounds so far.
[[nodiscard]] SimulationResult simulate(const SimulatedTable& table, const Simulation& simulation,
                                        const Effort& effort = {});

}  // namespace arcade::blackjack
