#include "engine/blackjack/simulator/bankroll.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arcade::blackjack {
namespace {

double normal_below(double deviations) {
    return std::erfc(-deviations / std::numbers::sqrt2) / 2;
}

/// The logarithm of `normal_below`, which itself is 0 beyond 38 deviations.
double log_normal_below(double deviations) {
    if (deviations > -30) {
        return std::log(normal_below(deviations));
    }
    return -deviations * deviations / 2 - std::log(-deviations * std::sqrt(2 * std::numbers::pi));
}

/// For each round.
struct Motion {
    double mean = 0;
    double variance = 0;
};

/// The chance of having more than the amount. By reflection, paths that touched 0 are taken away.
double chance_above(Motion motion, std::optional<double> bankroll, double rounds, double amount) {
    const double drift = motion.mean * rounds;
    const double spread = std::sqrt(motion.variance * rounds);
    const double start = bankroll.value_or(0);
    const double unbounded = normal_below((start + drift - amount) / spread);
    if (!bankroll) {
        return unbounded;
    }
    // In logarithms, since for a losing game the first factor overflows as the second vanishes.
    return unbounded - std::exp(-2 * motion.mean * start / motion.variance +
                                log_normal_below((drift - start - amount) / spread));
}

double chance_of_ruin(Motion motion, double bankroll, std::optional<double> rounds) {
    if (motion.variance == 0) {
        return motion.mean < 0 ? 1 : 0;
    }
    const double chance = rounds ? 1 - chance_above(motion, bankroll, *rounds, 0)
                                 : std::exp(-2 * motion.mean * bankroll / motion.variance);
    return std::clamp(chance, 0.0, 1.0);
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

Risk risk_of_ruin(const Winnings& winnings, double bankroll, std::optional<double> rounds) {
    const auto with_mean = [&](double mean) {
        return chance_of_ruin({mean, winnings.variance()}, bankroll, rounds);
    };
    Risk risk{with_mean(winnings.mean())};
    if (winnings.rounds >= Winnings::fewest_rounds && winnings.variance() > 0) {
        risk.range = {with_mean(winnings.mean_range().high), with_mean(winnings.mean_range().low)};
    }
    return risk;
}

std::optional<double> bankroll_for(const Winnings& winnings, double risk) {
    if (winnings.mean() <= 0) {
        return std::nullopt;
    }
    return -winnings.variance() * std::log(risk) / (2 * winnings.mean());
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
    const Motion motion{winnings.mean(), winnings.variance()};
    for (int step = 0; step < 30; ++step) {
        const double middle = (low + high) / 2;
        (chance_above(motion, bankroll, rounds, middle) > 1 - share ? low : high) = middle;
    }
    return low;
}

BankrollPlot plot_bankrolls(const Winnings& winnings, std::optional<double> bankroll, double rounds,
                            int width, int height) {
    const auto at = [&](int column, double share) {
        return percentile(winnings, bankroll, rounds * column / (width - 1), share);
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
