#pragma once

#include <array>
#include <cstdint>

#include "engine/blackjack/coach/hi_lo.hpp"

namespace arcade::blackjack {

/// A way of playing, worked out beforehand for every hand so that a decision is one look-up.
class PlayTable {
public:
    struct Cell {
        std::int8_t index = 0;
        Action below = Action::stand;
        Action from_index = Action::stand;

        [[nodiscard]] Action at(HiLo count) const {
            const bool reached =
                count.running * cards_in_deck >= index * std::max(1, count.cards_unseen);
            return reached ? from_index : below;
        }
    };

    /// The chart alone, or with the Illustrious 18.
    PlayTable(const Chart& chart, bool uses_indices);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] bool insures(HiLo count) const {
        return uses_indices_ && count.true_count() >= insurance_index;
    }

    /// Two cards, as one of so many hands.
    [[nodiscard]] const Cell& opening(int hands, int up, int first, int second) const {
        return openings_[hands - 1][up - 1][first - 1][second - 1];
    }

    /// Three cards or more. A hand that is bust stands.
    [[nodiscard]] const Cell& later(int up, Total total) const {
        return later_[up - 1][total.has_ace ? 1 : 0][total.hard];
    }

private:
    template <class T>
    using ByValue = std::array<T, all_values.size()>;

    [[nodiscard]] Cell cell_for(const Chart& chart, const Turn& turn, int up) const;

    Rules rules_;
    bool uses_indices_;
    std::array<ByValue<ByValue<ByValue<Cell>>>, most_hands> openings_;
    ByValue<std::array<std::array<Cell, best_total + 11>, 2>> later_;
};

}  // namespace arcade::blackjack
