#pragma once

#include <string>
#include <vector>

#include "engine/blackjack/plan/plan.hpp"

namespace arcade::blackjack {

// A plan in words, for every front end.

/// What the bets were chosen for. Or else what stands in the way, in a few words, and then why.
[[nodiscard]] std::vector<std::string> verdict_in_words(const Plan& plan);

/// "$5 to $60 wins $15.30 an hour. Risk of ruin: 4.4% (3.9% to 5.0%).", or what stands in the way.
[[nodiscard]] std::string plan_in_brief(const Plan& plan);

struct PlanFigure {
    std::string label;
    std::string value;
};

/// The winnings and their deviation for an hour, the risks, SCORE and N0.
[[nodiscard]] std::vector<PlanFigure> figures_of(const Plan& plan);

/// For each step of the ramp, its counts and its bet: "up to +1" and "$10", "+4 and up" and "$120".
[[nodiscard]] std::vector<PlanFigure> steps_of(const BetRamp& bets);

/// "Likely bankrolls over 40 hours".
[[nodiscard]] std::string plot_title(const PlanTerms& terms);

/// The table, the verdict, the bets and the figures, as whole lines.
[[nodiscard]] std::string plan_as_text(const SimulatedTable& table, const Plan& plan);

/// All that a player takes to the table: the plan, how to count, and the chart with the indices in
/// it. With the usual 18 indices it fits 80 columns and 66 lines, unless it is in sentences.
[[nodiscard]] std::string plan_as_page(const SimulatedTable& table, const Indices& indices,
                                       const Plan& plan, bool in_words);

/// Where the picture ends, in a sentence.
[[nodiscard]] std::string bankrolls_in_words(const Plan& plan);

/// The picture of likely bankrolls, within 80 columns.
[[nodiscard]] std::string plot_as_text(const Plan& plan);

}  // namespace arcade::blackjack
