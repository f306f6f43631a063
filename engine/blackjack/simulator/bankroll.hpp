#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/simulator/simulation.hpp"

namespace arcade::blackjack {

// A bankroll is taken to move as a Brownian motion with the rounds' mean and deviation, which is
// close when it is many bets deep. Amounts are in dollars.

[[nodiscard]] Result<double> parse_bankroll(std::string_view text);

/// The chance of ever losing the whole bankroll, with the bets never resized.
[[nodiscard]] double risk_of_ruin(const Winnings& winnings, double bankroll);

/// The bankroll with that risk of ruin. There is none for play that does not win.
[[nodiscard]] std::optional<double> bankroll_for(const Winnings& winnings, double risk);

/// The amount that this share of players are at or below after so many rounds. Those who are
/// ruined stay at 0. Without a bankroll it is their winnings, and nobody is ruined.
[[nodiscard]] double percentile(const Winnings& winnings, std::optional<double> bankroll,
                                double rounds, double share);

/// Likely bankrolls over time as rows of characters, for a terminal or a canvas.
struct BankrollPlot {
    static constexpr int rounds = 50'000;
    /// From the bottom, the amount of every so many rows is a round one.
    static constexpr int rows_to_a_label = 3;
    static constexpr char median = '*';
    static constexpr char middle_half = ':';
    static constexpr char nine_in_ten = '.';

    /// From the top. Each has the amount at its height.
    std::vector<std::string> rows;
    std::vector<double> amounts;
};

[[nodiscard]] BankrollPlot plot_bankrolls(const Winnings& winnings, std::optional<double> bankroll,
                                          int width, int height);

}  // namespace arcade::blackjack
