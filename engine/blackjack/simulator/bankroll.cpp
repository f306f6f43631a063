#include "engine/blackjack/simulator/bankroll.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arcade::blackjack {
namespace {

double normal_below(double deviations) {
    return std::erfc(-deviations / std::numbers::sqrt2) / 2;
}

double variance_of(const Winnings& winnings) {
    return winnings.deviation() * winnings.deviation();
}

/// The chance of having more than the amount. By reflection, paths that touched 0 are taken away.
double chance_above(const Winnings& winnings, std::optional<double> bankroll, double rounds,
                    double amount) {
    const double drift = winnings.mean() * rounds;
    const double spread = winnings.deviation() * std::sqrt(rounds);
    const double start = bankroll.value_or(0);
    const double unbounded = normal_below((start + drift - amount) / spread);
    if (!bankroll) {
        return unbounded;
    }
    // In logarithms, since for a losing game the first factor overflows as the second vanishes.
    return unbounded - std::exp(-2 * winnings.mean() * start / variance_of(winnings) +
                                std::log(normal_below((drift - start - amount) / spread)));
}

struct Axis {
    double bottom = 0;
    /// From one row to the next.
    double step = 0;
};

/// The closest fit to the range that has whole, round amounts at its labels.
Axis round_axis(double least, double most, int rows) {
    for (double power = 1;; power *= 10) {
        for (const double digits : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0}) {
            const double label = std::floor(digits * power);
            const Axis axis{std::floor(least / label) * label,
                            label / BankrollPlot::rows_to_a_label};
            if (!(axis.bottom + (rows - 0.5) * axis.step < most)) {
                return axis;
            }
        }
    }
}

}  // namespace

Result<double> parse_bankroll(std::string_view text) {
    Result<Money> amount = parse_money(text);
    if (amount && *amount <= Money{}) {
        return Error{"A bankroll must be more than $0."};
    }
    return std::move(amount).map(in_dollars);
}

double risk_of_ruin(const Winnings& winnings, double bankroll) {
    return winnings.mean() <= 0 ? 1
                                : std::exp(-2 * winnings.mean() * bankroll / variance_of(winnings));
}

std::optional<double> bankroll_for(const Winnings& winnings, double risk) {
    if (winnings.mean() <= 0) {
        return std::nullopt;
    }
    return -variance_of(winnings) * std::log(risk) / (2 * winnings.mean());
}

double percentile(const Winnings& winnings, std::optional<double> bankroll, double rounds,
                  double share) {
    const double centre = bankroll.value_or(0) + winnings.mean() * rounds;
    const double reach = 8 * winnings.deviation() * std::sqrt(rounds);
    double low = bankroll ? 0 : centre - reach;
    double high = std::max(low, centre + reach);
    if (reach == 0) {
        return high;
    }
    for (int step = 0; step < 50; ++step) {
        const double middle = (low + high) / 2;
        (chance_above(winnings, bankroll, rounds, middle) > 1 - share ? low : high) = middle;
    }
    return low;
}

BankrollPlot plot_bankrolls(const Winnings& winnings, std::optional<double> bankroll, int width,
                            int height) {
    const auto at = [&](int column, double share) {
        const double rounds = static_cast<double>(BankrollPlot::rounds) * column / (width - 1);
        return percentile(winnings, bankroll, rounds, share);
    };
    double least = at(0, 0.5);
    double most = least + 1;
    for (int column = 0; column < width; ++column) {
        least = std::min(least, at(column, 0.05));
        most = std::max(most, at(column, 0.95));
    }
    const Axis axis = round_axis(least, most, height);
    const double step = axis.step;
    most = axis.bottom + (height - 1) * step;
    BankrollPlot plot{std::vector(height, std::string(width, ' '))};
    for (int row = 0; row < height; ++row) {
        plot.amounts.push_back(most - row * step);
    }
    const auto fill = [&](int column, double tail, char mark) {
        const auto row_of = [&](double share) {
            return std::clamp<int>(static_cast<int>(std::lround((most - at(column, share)) / step)),
                                   0, height - 1);
        };
        for (int row = row_of(1 - tail), last = row_of(tail); row <= last; ++row) {
            plot.rows[row][column] = mark;
        }
    };
    for (int column = 0; column < width; ++column) {
        fill(column, 0.05, BankrollPlot::nine_in_ten);
        fill(column, 0.25, BankrollPlot::middle_half);
        fill(column, 0.5, BankrollPlot::median);
    }
    return plot;
}

}  // namespace arcade::blackjack
