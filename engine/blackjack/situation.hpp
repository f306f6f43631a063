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

/// Among the hard or the soft totals.
[[nodiscard]] constexpr Situation cell_by_total(Total total, int up) {
    return {total.soft() ? Situation::Shape::soft : Situation::Shape::hard, total.best(), up};
}

/// Hard 4, hard 20 and soft 12, which no other two cards make.
[[nodiscard]] constexpr bool is_only_a_pair(const Situation& cell) {
    return cell.shape == Situation::Shape::hard
               ? cell.total == 4 || cell.total == 20
               : cell.shape == Situation::Shape::soft && cell.total == 12;
}

/// A pair that may not be split counts as its total.
[[nodiscard]] Situation situation_of(const Rules& rules, const Turn& turn, int up);

/// "A", "2" or "10", for a value from 1 to 10.
[[nodiscard]] std::string_view index_of_value(int value);

/// "hard 16", "soft 18", "8,8".
[[nodiscard]] std::string hand_name(const Situation& situation);

/// "hard 16 v 10", "soft 18 v A", "8,8 v 6".
[[nodiscard]] std::string to_string(const Situation& situation);

}  // namespace arcade::blackjack
