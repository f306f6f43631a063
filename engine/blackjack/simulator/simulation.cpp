#include "engine/blackjack/simulator/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include <fmt/core.h>

#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/core/threads.hpp"

namespace arcade::blackjack {
namespace {

/// The rows that every result has.
constexpr CountRange usual_rows{-4, 6};

/// The rounds in all that should tell the risk to a point. A rough mean gives a rough guess, so it
/// is held to between a tenth more than have been played and twice as many.
std::int64_t rounds_for_a_point(const Risk& risk, std::int64_t played) {
    const double points =
        100 * std::max(risk.chance - risk.range.low, risk.range.high - risk.chance);
    const double wanted = static_cast<double>(played) * std::clamp(points * points, 1.1, 2.0);
    const auto batches = static_cast<std::int64_t>(wanted / rounds_in_a_batch);
    return std::min(batches * rounds_in_a_batch, Simulation::most_rounds_for_a_risk);
}

}  // namespace

ResultCounts play_rounds(const SimulatedTable& table, std::int64_t first, std::int64_t end,
                         const Effort& effort) {
    std::atomic<std::int64_t> next = first;
    const ResultCounts none(table.plays.counts(), table.plays.rules().pays);
    ResultCounts all = none;
    std::mutex adding;
    share_among_threads(effort.threads, [&](int thread) {
        ResultCounts results = none;
        while (!effort.stop.stop_requested()) {
            const std::int64_t round = next.fetch_add(rounds_in_a_batch);
            if (round >= end) {
                break;
            }
            if (thread == 0 && effort.progress) {
                effort.progress(round, end);
            }
            play_batch(table.plays, table.players, derive(table.seed, round),
                       static_cast<int>(std::min(rounds_in_a_batch, end - round)), results);
        }
        const std::scoped_lock lock(adding);
        all += results;
    });
    return all;
}

Status check_ramp(const BetRamp& ramp, const Rules& rules, CountRange counts) {
    for (const Money bet : {ramp.least(), ramp.most()}) {
        if (const Status taken = check_bet(rules, bet, largest_amount); !taken) {
            return taken;
        }
    }
    if (ramp.steps.size() > 1 &&
        (ramp.steps[1].count <= counts.lowest || ramp.steps.back().count > counts.highest)) {
        return Error{fmt::format("With this count, bets can change from {} to {}.",
                                 signed_count(counts.lowest + 1), signed_count(counts.highest))};
    }
    return {};
}

SimulationResult result_of(const ResultCounts& results, const BetRamp& ramp) {
    CountRange rows = usual_rows;
    if (ramp.steps.size() > 1) {
        rows = {std::min(rows.lowest, ramp.steps[1].count - 1),
                std::max(rows.highest, ramp.steps.back().count)};
    }
    SimulationResult result;
    for (int count = rows.lowest; count <= rows.highest; ++count) {
        result.by_count.push_back({count, ramp.at(count)});
    }
    for (int count = results.counts().lowest; count <= results.counts().highest; ++count) {
        auto& row = result.by_count[std::clamp(count, rows.lowest, rows.highest) - rows.lowest];
        const Winnings winnings = results.winnings(count, row.bet);
        row.winnings += winnings;
        row.for_a_dollar += results.winnings(count, Money::dollars(1));
        result.all += winnings;
    }
    return result;
}

SimulationResult simulate(const SimulatedTable& table, const Simulation& simulation,
                          const Effort& effort) {
    ResultCounts results =
        play_rounds(table, 0, simulation.rounds.value_or(Simulation::usual_rounds), effort);
    for (;;) {
        SimulationResult result = result_of(results, simulation.ramp);
        const std::int64_t played = result.all.rounds;
        if (simulation.rounds || !simulation.bankroll || result.all.staked == 0 ||
            played >= Simulation::most_rounds_for_a_risk || effort.stop.stop_requested()) {
            return result;
        }
        const Risk risk = risk_of_ruin(result.all, *simulation.bankroll);
        if (risk.is_known_to_a_point()) {
            return result;
        }
        results += play_rounds(table, played, rounds_for_a_point(risk, played), effort);
    }
}

}  // namespace arcade::blackjack
