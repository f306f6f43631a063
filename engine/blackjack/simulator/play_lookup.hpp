#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/blackjack/coach/hi_lo.hpp"

namespace arcade::blackjack {

/// A Total as one small number, which takes a card without a branch and indexes an array.
struct PackedTotal {
    static constexpr unsigned ace_bit = 32;
    static constexpr unsigned kinds = 2 * ace_bit;

    unsigned bits = 0;

    [[nodiscard]] constexpr PackedTotal plus(int value) const {
        return {(bits + static_cast<unsigned>(value)) |
                (static_cast<unsigned>(value == 1) * ace_bit)};
    }
    [[nodiscard]] constexpr Total unpacked() const {
        return {static_cast<int>(bits % ace_bit), bits >= ace_bit};
    }
};

/// A way of playing, worked out beforehand for every hand so that a decision is one look-up.
class PlayLookup {
public:
    struct Cell {
        std::int8_t index = 0;
        Action below = Action::stand;
        Action from_index = Action::stand;

        [[nodiscard]] Action at(HiLo count) const {
            return reaches(count, index) ? from_index : below;
        }
    };

    /// The chart alone, or with the Illustrious 18.
    PlayLookup(const Chart& chart, bool uses_indices);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] bool insures(HiLo count) const {
        return uses_indices_ && reaches(count, insurance_index);
    }

    /// Two cards, as one of so many hands.
    [[nodiscard]] const Cell& opening(int hands, int up, int first, int second) const {
        return openings_[hands - 1][up - 1][first - 1][second - 1];
    }

    /// Three cards or more. A hand that is bust stands.
    [[nodiscard]] const Cell& later(int up, PackedTotal total) const {
        return later_[up - 1][total.bits];
    }

    [[nodiscard]] int best(PackedTotal total) const { return best_[total.bits]; }

    /// The total on which the dealer stands: 0 if that is bust, or `dealer_draws`.
    [[nodiscard]] int dealer_result(PackedTotal total) const { return dealer_[total.bits]; }
    static constexpr int dealer_draws = -1;

private:
    template <class T>
    using ByValue = std::array<T, all_values.size()>;

    template <class T>
    using ByTotal = std::array<T, PackedTotal::kinds>;

    /// Whether the true count is at least the index, without a division.
    [[nodiscard]] static bool reaches(HiLo count, int index) {
        return count.running * cards_in_deck >= index * std::max(1, count.cards_unseen);
    }

    [[nodiscard]] Cell cell_for(const Chart& chart, const Turn& turn, int up) const;

    Rules rules_;
    bool uses_indices_;
    std::array<ByValue<ByValue<ByValue<Cell>>>, most_hands> openings_;
    ByValue<ByTotal<Cell>> later_;
    ByTotal<int> best_{};
    ByTotal<int> dealer_{};
};

}  // namespace arcade::blackjack
