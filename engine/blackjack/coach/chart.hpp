#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>

#include "engine/blackjack/coach/action_values.hpp"
#include "engine/blackjack/hand.hpp"
#include "engine/blackjack/rules.hpp"

namespace arcade::blackjack {

/// Basic strategy: what to do from a full shoe, by the hand's total and the up card alone.
class Chart {
public:
    enum class Kind : std::uint8_t { hard, soft, pair };

    struct Cell {
        Kind kind = Kind::hard;
        /// A hard total from 4 to 20, a soft one from 12 to 20, or the value of a pair's card.
        int row = 0;
        /// The up card's value.
        int up = 0;

        auto operator<=>(const Cell&) const = default;
    };

    /// Takes as long as a round's expectation. There is no answer if asked to stop.
    [[nodiscard]] static std::optional<Chart> compute(const Rules& rules,
                                                      const std::stop_token& stop = {});

    /// Where a hand below 21 is looked up. A pair that cannot be split goes by its total.
    [[nodiscard]] static Cell cell_of(const Hand& hand, Card up, bool may_split = true);

    /// The average over the cell's two-card hands, by how often each is dealt.
    [[nodiscard]] const ActionValues& values(const Cell& cell) const { return cells_.at(cell); }

    /// The chart's best among the actions that `allowed` accepts, for a hand that is not bust.
    template <class Predicate>
    [[nodiscard]] Action play(const Hand& hand, Card up, Predicate allowed) const {
        if (hand.total().best() == best_total) {
            return Action::stand;
        }
        ActionValues open = values(cell_of(hand, up, allowed(Action::split)));
        for (const Action action : all_actions) {
            if (!allowed(action)) {
                open.remove(action);
            }
        }
        return open.best();
    }

private:
    Chart() = default;

    std::map<Cell, ActionValues> cells_;
};

}  // namespace arcade::blackjack
