#pragma once

#include <optional>
#include <vector>

#include "engine/blackjack/counting/count_values.hpp"

namespace arcade::blackjack {

/// The order in which a counter asks of a hand whether to do each. If all are no, it is hit.
inline constexpr std::array questions_in_order = {Action::split, Action::surrender,
                                                  Action::double_down, Action::stand};

/// A count at which the right play changes. Counts are as `Count::floored` gives them.
struct Index {
    /// Nothing for insurance, where `hit` stands for taking it and `stand` for declining.
    std::optional<Situation> cell;
    int count = 0;
    /// From that count up, and under it.
    Action play = Action::stand;
    Action below = Action::hit;
    /// What knowing it adds to a round, in least bets, for a counter who spreads from 1 to 8.
    double worth = 0;
    /// Whether it is `play` that departs from the chart, and not `below`.
    bool upwards = true;

    [[nodiscard]] Action at(int now) const { return now >= count ? play : below; }
    [[nodiscard]] bool departs_at(int now) const { return (now >= count) == upwards; }
    /// Which of the two actions is asked about first.
    [[nodiscard]] Action question() const;

    bool operator==(const Index&) const = default;
};

/// All that lie in the values' range, the most valuable first.
[[nodiscard]] std::vector<Index> find_indices(const CountValues& values);

}  // namespace arcade::blackjack
