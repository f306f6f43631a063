#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/money.hpp"

namespace arcade::blackjack {

/// What is bet at each count. A bet of 0 watches the round.
struct BetRamp {
    /// A bet that holds from its count up. The first holds below too.
    struct Step {
        int count = 0;
        Money bet;

        bool operator==(const Step&) const = default;
    };

    /// By rising count. At least one bets something.
    std::vector<Step> steps{{0, default_bet}};

    [[nodiscard]] Money at(int count) const;
    /// For a table where no round can be watched: the least bet stands in for 0.
    [[nodiscard]] Money seated_at(int count) const;
    /// Of the bets above 0.
    [[nodiscard]] Money least() const;
    [[nodiscard]] Money most() const;

    bool operator==(const BetRamp&) const = default;
};

/// A spread of 1 to 8.
[[nodiscard]] BetRamp usual_ramp();

/// "-1:0,0:25,2:100".
[[nodiscard]] std::string as_pairs(const BetRamp& ramp);

/// The same, or "10,10,20,40,80" if the counts are 0, 1, 2 and so on.
[[nodiscard]] std::string to_string(const BetRamp& ramp);

/// "up to 0", "+1", "+2 to +3", "+4 and up", or "any".
[[nodiscard]] std::string counts_of_step(const BetRamp& bets, std::size_t step);

/// As it is bet from a seat: "$10 up to +1, $20 at +2, $40 at +3 and up".
[[nodiscard]] std::string in_words(const BetRamp& ramp);

/// In either of the first two forms.
[[nodiscard]] Result<BetRamp> parse_ramp(std::string_view text);

/// "2", "+2", "-1".
[[nodiscard]] Result<int> parse_ramp_count(std::string_view text);

}  // namespace arcade::blackjack
