#include "app/store/totals.hpp"

#include <algorithm>

#include "engine/core/money.hpp"

namespace arcade::store {
namespace {

/// Money's arithmetic stops at a ceiling instead of overflowing, which suits counts as well.
std::int64_t moved_by(std::int64_t total, std::int64_t from, std::int64_t to) {
    return (Money::from_cents(total) + (Money::from_cents(to) - Money::from_cents(from))).cents();
}

std::int64_t next_streak(std::int64_t streak, const Results& from, const Results& to) {
    const std::int64_t won = to.wins - from.wins;
    const std::int64_t lost = to.losses - from.losses;
    // Wins and losses come together, in no known order, only when a lost file is refilled.
    if (to.draws != from.draws || (won > 0 && lost > 0)) {
        return 0;
    }
    if (won > 0) {
        return std::max<std::int64_t>(streak, 0) + won;
    }
    return lost > 0 ? std::min<std::int64_t>(streak, 0) - lost : streak;
}

}  // namespace

void add_progress(Totals& totals, const std::optional<Summary>& before, const Summary& after,
                  std::span<const Results> trail) {
    const Summary counted = before.value_or(Summary{});
    totals.games += before ? 0 : 1;
    totals.assisted_games += (after.assisted ? 1 : 0) - (counted.assisted ? 1 : 0);
    totals.results.wins += after.results.wins - counted.results.wins;
    totals.results.losses += after.results.losses - counted.results.losses;
    totals.results.draws += after.results.draws - counted.results.draws;

    Results previous = counted.results;
    for (const Results& results : trail) {
        totals.streak = next_streak(totals.streak, previous, results);
        totals.best_streak = std::max(totals.best_streak, totals.streak);
        previous = results;
    }

    Tallies sums = after.sums;
    for (const auto& [name, value] : counted.sums) {
        sums.try_emplace(name, 0);
    }
    for (const auto& [name, value] : sums) {
        totals.sums[name] = moved_by(totals.sums[name], lookup(counted.sums, name), value);
    }
    for (const auto& [name, value] : after.peaks) {
        std::int64_t& peak = totals.peaks.try_emplace(name, value).first->second;
        peak = std::max(peak, value);
    }
}

}  // namespace arcade::store
