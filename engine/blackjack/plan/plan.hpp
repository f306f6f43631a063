#pragma once

#include <cstdint>

#include "engine/blackjack/plan/terms.hpp"
#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/blackjack/simulator/simulation.hpp"

namespace arcade::blackjack {

/// Unless another is asked for, so that the same table and terms always get the same bets.
inline constexpr Seed usual_plan_seed{1};

/// What to bet at one table, and what comes of it.
struct Plan {
    enum class Verdict {
        tolerable,
        /// The bets win, but some of the risk's range is above what is tolerated.
        too_risky,
        /// The rounds do not tell whether the bets win.
        too_close,
        /// The player's own bets lose.
        losing,
        /// No bets win within the terms. The plan's are those that lose least.
        unbeatable,
    };

    /// With the limits, which the simulated rounds are without.
    Rules rules;
    PlanTerms terms;
    Verdict verdict = Verdict::tolerable;
    BetRamp bets;
    SimulationResult result;

    [[nodiscard]] Risk risk() const;
    [[nodiscard]] Risk trip_risk() const;
    /// What that share of players have no more than after the trip.
    [[nodiscard]] double likely_bankroll(double share) const;
};

/// How many rounds a plan is made from. More players get fewer, since each round takes longer.
[[nodiscard]] std::int64_t rounds_for_a_plan(int players);

/// Refuses terms that clash with the table's limits, or with the counts that are told apart.
Status check_terms(const Rules& rules, CountRange counts, const PlanTerms& terms);

/// From rounds that were played at the table, which serve for any terms but the number of players.
/// It takes about a millisecond.
[[nodiscard]] Result<Plan> make_plan(const ResultCounts& results, const Rules& rules,
                                     const PlanTerms& terms);

}  // namespace arcade::blackjack
