#pragma once

#include <map>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "engine/blackjack/coach/action_values.hpp"
#include "engine/blackjack/hand.hpp"
#include "engine/blackjack/ledger.hpp"
#include "engine/blackjack/rules.hpp"

namespace arcade::blackjack {

/// Basic strategy: what to do from a full shoe, by the hand's total and the up card alone.
class Chart {
public:
    /// Takes as long as a round's expectation. There is no answer if asked to stop.
    [[nodiscard]] static std::optional<Chart> compute(const Rules& rules,
                                                      const std::stop_token& stop = {});

    struct Cell {
        /// The average over the cell's two-card hands, by how often each is dealt.
        ActionValues values;
        /// The cards' values in those hands that belong here, and for which the cell is right.
        std::vector<std::pair<int, int>> examples;
    };

    /// For hard 4 to 20, soft 12 to 20 and every pair.
    [[nodiscard]] const std::map<Situation, Cell>& cells() const { return cells_; }

    [[nodiscard]] const ActionValues& values(const Situation& cell) const {
        return cells_.at(cell).values;
    }

    /// The chart's best among the actions that `allowed` accepts, for a hand that is not bust.
    template <class Predicate>
    [[nodiscard]] Action play(const Hand& hand, Card up, Predicate allowed) const {
        if (hand.total().best() == best_total) {
            return Action::stand;
        }
        ActionValues open = values(situation_of(hand, up, allowed(Action::split)));
        for (const Action action : all_actions) {
            if (!allowed(action)) {
                open.remove(action);
            }
        }
        return open.best();
    }

private:
    Chart() = default;

    std::map<Situation, Cell> cells_;
};

}  // namespace arcade::blackjack
