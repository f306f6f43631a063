#include "engine/blackjack/simulator/winnings.hpp"

#include <algorithm>
#include <cmath>

namespace arcade::blackjack {

Winnings& Winnings::operator+=(const Winnings& more) {
    return *this = {rounds + more.rounds, staked + more.staked, sum + more.sum,
                    squares + more.squares};
}

double Winnings::mean() const {
    return rounds == 0 ? 0 : sum / static_cast<double>(rounds);
}

double Winnings::variance() const {
    return rounds < 2 ? 0 : std::max(0.0, squares - sum * mean()) / static_cast<double>(rounds - 1);
}

double Winnings::deviation() const {
    return std::sqrt(variance());
}

double Winnings::standard_error() const {
    return rounds == 0 ? 0 : std::sqrt(variance() / static_cast<double>(rounds));
}

Range Winnings::mean_range() const {
    const double margin = 1.96 * standard_error();
    return {mean() - margin, mean() + margin};
}

bool Winnings::is_conclusive() const {
    const Range range = mean_range();
    return rounds >= fewest_rounds && (range.low > 0 || range.high < 0);
}

std::optional<double> Winnings::n0() const {
    return mean() > 0 && variance() > 0 ? std::optional(variance() / (mean() * mean()))
                                        : std::nullopt;
}

double Winnings::score() const {
    const std::optional<double> needed = n0();
    return needed ? 1e6 / *needed : 0;
}

}  // namespace arcade::blackjack
