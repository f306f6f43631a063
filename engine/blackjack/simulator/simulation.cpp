#include "engine/blackjack/simulator/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <system_error>

#include "engine/blackjack/simulator/fast_table.hpp"

namespace arcade::blackjack {
namespace {

/// Each batch has its own seed and starts on a fresh shoe, so any thread may play it.
constexpr std::int64_t rounds_in_a_batch = 100'000;

constexpr int lowest_row = -4;
constexpr int least_highest_row = 6;

Winnings winnings_at(const ResultCounts& counts, int true_count, Money bet, Payout pays) {
    using enum RoundResult::Insurance;
    Winnings winnings;
    for (const RoundResult::Insurance insurance : {none, won, lost}) {
        for (int bets = -RoundResult::most_bets; bets <= RoundResult::surrender; ++bets) {
            const RoundResult result{bets, insurance};
            const std::int64_t rounds = counts.at(true_count, result);
            const auto times = static_cast<double>(rounds);
            const double gain = in_dollars(result.gain(bet, pays));
            winnings += {rounds, times * in_dollars(bet), times * gain, times * gain * gain};
        }
    }
    return winnings;
}

SimulationResult result_of(const Simulation& simulation, const ResultCounts& counts) {
    const int highest_row =
        std::max(least_highest_row, static_cast<int>(simulation.ramp.bets.size()) - 1);
    SimulationResult result;
    for (int count = lowest_row; count <= highest_row; ++count) {
        result.by_count.push_back({count, simulation.ramp.at(count)});
    }
    for (int count = ResultCounts::lowest_count; count <= ResultCounts::highest_count; ++count) {
        auto& row = result.by_count[std::clamp(count, lowest_row, highest_row) - lowest_row];
        const Winnings winnings = winnings_at(counts, count, row.bet, simulation.rules.pays);
        row.winnings += winnings;
        result.all += winnings;
    }
    return result;
}

}  // namespace

Winnings& Winnings::operator+=(const Winnings& more) {
    return *this = {rounds + more.rounds, staked + more.staked, sum + more.sum,
                    squares + more.squares};
}

double Winnings::mean() const {
    return rounds == 0 ? 0 : sum / static_cast<double>(rounds);
}

double Winnings::deviation() const {
    return rounds < 2
               ? 0
               : std::sqrt(std::max(0.0, squares - sum * mean()) / static_cast<double>(rounds - 1));
}

double Winnings::standard_error() const {
    return rounds == 0 ? 0 : deviation() / std::sqrt(static_cast<double>(rounds));
}

std::optional<SimulationResult> simulate(const Simulation& simulation, const std::stop_token& stop,
                                         const std::function<void(std::int64_t)>& progress) {
    const std::optional<Chart> chart = Chart::compute(simulation.rules, stop, simulation.threads);
    if (!chart) {
        return std::nullopt;
    }
    const PlayLookup plays(*chart, simulation.uses_indices);
    std::atomic<std::int64_t> next = 0;
    const auto work = [&](bool reports) {
        ResultCounts counts;
        while (!stop.stop_requested()) {
            const std::int64_t first = next.fetch_add(rounds_in_a_batch);
            if (first >= simulation.rounds) {
                break;
            }
            if (reports) {
                progress(first);
            }
            const auto rounds = std::min(rounds_in_a_batch, simulation.rounds - first);
            FastTable(plays, derive(simulation.seed, first))
                .play_rounds(static_cast<int>(rounds), counts);
        }
        return counts;
    };
    std::vector<std::future<ResultCounts>> others(simulation.threads - 1);
    try {
        for (auto& other : others) {
            other = std::async(std::launch::async, work, false);
        }
    } catch (const std::system_error&) {
        // The threads that did start play all the batches, to the same result.
        std::erase_if(others, [](const auto& other) { return !other.valid(); });
    }
    ResultCounts counts = work(progress != nullptr);
    for (auto& other : others) {
        counts += other.get();
    }
    return stop.stop_requested() ? std::nullopt : std::optional(result_of(simulation, counts));
}

}  // namespace arcade::blackjack
