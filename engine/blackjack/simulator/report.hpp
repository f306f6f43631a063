#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/blackjack/simulator/simulation.hpp"

namespace arcade::blackjack {

// A simulation's result in words, for every front end.

/// To the nearest dollar: "$1,250", "-$40".
[[nodiscard]] std::string whole_dollars(double amount);

/// The rules, the play and the bets, a sentence each.
[[nodiscard]] std::vector<std::string> conditions(const Simulation& simulation);

/// What it wins, how it swings and what bankroll it needs, a sentence each.
[[nodiscard]] std::vector<std::string> findings(const Winnings& winnings,
                                                std::optional<double> bankroll);

/// A heading, and a line for each true count, within 38 columns for bets under $1,000.
[[nodiscard]] std::vector<std::string> rows_by_count(const SimulationResult& result);

/// "Likely bankrolls over 50,000 rounds".
[[nodiscard]] std::string plot_title(std::optional<double> bankroll);

/// All of the above but the plot, as whole lines.
[[nodiscard]] std::string report_as_text(const Simulation& simulation,
                                         const SimulationResult& result,
                                         std::optional<double> bankroll);

/// Within 80 columns.
[[nodiscard]] std::string plot_as_text(const Winnings& winnings, std::optional<double> bankroll);

}  // namespace arcade::blackjack
