#pragma once

#include "engine/blackjack/plan/terms.hpp"
#include "engine/blackjack/simulator/result_counts.hpp"

namespace arcade::blackjack {

/// The bets that win most, in whole chips within the spread and the table's limits, while all of
/// the risk's range is tolerable. If there are none, it gives those with the least risk; and if no
/// bets surely win, those that come closest.
///
/// Chips are $5, or $25 once the least bet is $100, $100 once it is $400, and so on. Chips of $1
/// are used only where a least bet that needs them brings the risk down.
[[nodiscard]] BetRamp best_bets(const ResultCounts& results, const Rules& rules,
                                const PlanTerms& terms);

/// The table's least bet, or else one chip, on every round that is not sat out.
[[nodiscard]] BetRamp least_bets(const Rules& rules, const PlanTerms& terms);

}  // namespace arcade::blackjack
