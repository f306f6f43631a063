#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/money.hpp"

namespace arcade::blackjack {

/// The bet at a true count of 0 or less, 1, 2 and so on. The last holds for higher counts.
struct BetRamp {
    static constexpr int most_steps = 20;

    std::vector<Money> bets{default_bet};

    [[nodiscard]] Money at(int true_count) const {
        return bets[std::clamp(true_count, 0, static_cast<int>(bets.size()) - 1)];
    }

    bool operator==(const BetRamp&) const = default;
};

/// A spread of 1 to 8.
[[nodiscard]] inline BetRamp usual_ramp() {
    return {{default_bet, default_bet, default_bet * 2, default_bet * 4, default_bet * 8}};
}

/// "10,10,20,40,80".
[[nodiscard]] std::string to_string(const BetRamp& ramp);
[[nodiscard]] Result<BetRamp> parse_ramp(std::string_view text);

}  // namespace arcade::blackjack
