#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/blackjack/simulator/simulation.hpp"

namespace arcade::blackjack {

// A simulation's result in words, for every front end.

/// To the nearest dollar: "$1,250", "-$40".
[[nodiscard]] std::string whole_dollars(double amount);

/// To the nearest cent: "$7.75", "-$4".
[[nodiscard]] std::string dollars_and_cents(double amount);

/// "8.8% (7.9% to 9.8%)", or "under 0.1%" if all of its range is.
[[nodiscard]] std::string to_string(const Risk& risk);

/// "Hi-Lo with 18 indices, alone at the table". Without indices, it is the chart that is played.
[[nodiscard]] std::string describe_play(const SimulatedTable& table);

/// What it wins, how it swings and what bankroll it needs, a sentence each.
[[nodiscard]] std::vector<std::string> findings(const Winnings& winnings,
                                                std::optional<double> bankroll);

/// "$12,347 ($11,900 to $12,800)". The winnings' mean is above 0.
[[nodiscard]] std::string bankroll_needed(const Winnings& winnings, double risk);

/// A heading, and a line for each count, within 38 columns for bets under $10,000. Or else a
/// sentence for each.
[[nodiscard]] std::vector<std::string> rows_by_count(const SimulationResult& result,
                                                     bool in_sentences = false);

/// The rules, the play, the findings and the rows, as whole lines.
[[nodiscard]] std::string report_as_text(const SimulatedTable& table, const Simulation& simulation,
                                         const SimulationResult& result);

/// Likely bankrolls or winnings over so many rounds, within 80 columns.
[[nodiscard]] std::string plot_as_text(const Winnings& winnings, std::optional<double> bankroll,
                                       double rounds, std::string_view title);

/// Over 50,000 rounds.
[[nodiscard]] std::string plot_as_text(const Winnings& winnings, std::optional<double> bankroll);

}  // namespace arcade::blackjack
