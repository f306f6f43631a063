#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/blackjack/simulator/winnings.hpp"

namespace arcade::blackjack {

// A bankroll is taken to move as a Brownian motion with the rounds' mean and deviation, which is
// close when it is many bets deep. Amounts are in dollars.

/// A chance that was estimated from some rounds, with the range that their mean leaves it.
struct Risk {
    double chance = 1;
    Range range{0, 1};

    [[nodiscard]] bool is_known_to_a_point() const {
        return chance - range.low <= 0.01 && range.high - chance <= 0.01;
    }
};

/// Of losing the whole bankroll, with the bets never resized: within so many rounds, or else ever.
[[nodiscard]] Risk risk_of_ruin(const Winnings& winnings, double bankroll,
                                std::optional<double> rounds = std::nullopt);

/// The bankroll with that risk of ruin. There is none for play that does not win.
[[nodiscard]] std::optional<double> bankroll_for(const Winnings& winnings, double risk);

/// The amount that this share of players are at or below after so many rounds. Those who are
/// ruined stay at 0. Without a bankroll it is their winnings, and nobody is ruined.
[[nodiscard]] double percentile(const Winnings& winnings, std::optional<double> bankroll,
                                double rounds, double share);

/// Likely bankrolls over time as rows of characters, for a terminal or a canvas.
struct BankrollPlot {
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
                                          double rounds, int width, int height);

}  // namespace arcade::blackjack
