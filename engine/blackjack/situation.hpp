#pragma once

#include <compare>
#include <string>
#include <string_view>

#include "engine/blackjack/rules.hpp"

namespace arcade::blackjack {

/// A cell of a strategy chart.
struct Situation {
    enum class Shape { hard, soft, pair };

    Shape shape = Shape::hard;
    /// The best total or, for a pair, one card's value from 1 to 10.
    int total = 0;
    /// The value of the dealer's card, from 1 to 10.
    int up = 0;

    auto operator<=>(const Situation&) const = default;
};

/// A pair that may not be split counts as its total.
[[nodiscard]] Situation situation_of(const Rules& rules, const Turn& turn, int up);

/// "A", "2" or "10", for a value from 1 to 10.
[[nodiscard]] std::string_view index_of_value(int value);

/// "hard 16", "soft 18", "8,8".
[[nodiscard]] std::string hand_name(const Situation& situation);

/// "hard 16 v 10", "soft 18 v A", "8,8 v 6".
[[nodiscard]] std::string to_string(const Situation& situation);

}  // namespace arcade::blackjack
