#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/blackjack/bet_ramp.hpp"

namespace arcade::blackjack {

/// What a player asks of a plan, besides the rules and the count.
struct PlanTerms {
    Money bankroll = Money::dollars(10'000);
    /// How many times the least bet the greatest may be.
    int spread = 12;
    /// The greatest chance of ever losing the bankroll.
    double risk = 0.05;
    /// Rounds at lower counts are watched.
    std::optional<int> sit_out_below;
    /// The counter is one of them.
    int players = 1;
    int rounds_an_hour = 100;
    int trip_hours = 40;
    /// Bets to assess in place of the best ones.
    std::optional<BetRamp> own_bets;

    [[nodiscard]] double trip_rounds() const {
        return static_cast<double>(rounds_an_hour) * trip_hours;
    }

    bool operator==(const PlanTerms&) const = default;
};

inline constexpr int widest_spread = 1'000;

[[nodiscard]] Result<Money> parse_bankroll(std::string_view text);

/// "12", "1-12", "1:12", "1 to 12".
[[nodiscard]] Result<int> parse_spread(std::string_view text);

/// From a percentage: "5", "13.5%".
[[nodiscard]] Result<double> parse_risk(std::string_view text);

/// "13.5%".
[[nodiscard]] std::string risk_as_typed(double risk);

}  // namespace arcade::blackjack
