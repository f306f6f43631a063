#pragma once

#include <map>
#include <optional>
#include <set>
#include <stop_token>
#include <utility>
#include <vector>

#include "engine/blackjack/coach/action_values.hpp"
#include "engine/blackjack/situation.hpp"

namespace arcade::blackjack {

/// Basic strategy: what to do from a full shoe, by the hand's total and the up card alone.
class Chart {
public:
    /// Takes as long as a round's expectation. There is no answer if asked to stop.
    [[nodiscard]] static std::optional<Chart> compute(const Rules& rules,
                                                      const std::stop_token& stop = {},
                                                      int threads = 1);

    /// The values of those of the cells that a chart has, which is far quicker if they are few.
    [[nodiscard]] static std::map<Situation, ActionValues> values_of(
        const Rules& rules, const std::set<Situation>& cells);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    /// Of a round from a full shoe, with perfect play.
    [[nodiscard]] double expectation() const { return expectation_; }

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

    /// The values of the actions that are legal for a hand under 21.
    [[nodiscard]] ActionValues legal_values(const Turn& turn, int up) const;

    /// For a hand that is not bust.
    [[nodiscard]] Action play(const Turn& turn, int up) const {
        return has_choice(rules_, turn) ? legal_values(turn, up).best() : Action::stand;
    }

private:
    Chart() = default;

    Rules rules_;
    double expectation_ = 0;
    std::map<Situation, Cell> cells_;
};

}  // namespace arcade::blackjack
