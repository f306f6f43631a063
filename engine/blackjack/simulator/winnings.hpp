#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/money.hpp"

namespace arcade::blackjack {

[[nodiscard]] constexpr double in_dollars(Money money) {
    return static_cast<double>(money.cents()) / 100;
}

/// Where the truth lies, 19 times in 20.
struct Range {
    double low = 0;
    double high = 0;
};

/// What some rounds won, in dollars. The figures are for each round dealt, watched ones included.
struct Winnings {
    /// With fewer, not even the deviation is known.
    static constexpr int fewest_rounds = 1'000;

    std::int64_t rounds = 0;
    /// Of the opening bets.
    double staked = 0;
    double sum = 0;
    double squares = 0;

    Winnings& operator+=(const Winnings& more);

    [[nodiscard]] double mean() const;
    [[nodiscard]] double deviation() const;
    [[nodiscard]] double variance() const;
    [[nodiscard]] double standard_error() const;
    [[nodiscard]] Range mean_range() const;

    /// Whether there are rounds enough to tell winning from losing.
    [[nodiscard]] bool is_conclusive() const;

    /// The rounds after which the expected win is one deviation, for play that wins.
    [[nodiscard]] std::optional<double> n0() const;
    /// The dollars that 100 rounds win if the bets are scaled to a Kelly bettor's $10,000. It is 0
    /// for play that does not win.
    [[nodiscard]] double score() const;
};

}  // namespace arcade::blackjack
