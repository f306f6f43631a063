#pragma once

#include <algorithm>
#include <string>

#include "engine/blackjack/card.hpp"

namespace arcade::blackjack {

/// What a counter knows of the shoe.
struct Count {
    /// The running count, in half points since some systems have them.
    int halves = 0;
    int cards_unseen = 0;
    /// A balanced system's running count is divided by the decks unseen. Any other's is used as
    /// it is.
    bool balanced = true;

    [[nodiscard]] constexpr double running() const { return halves / 2.0; }

    /// The true count, or the running count of an unbalanced system.
    [[nodiscard]] constexpr double exact() const {
        return static_cast<double>(halves * cards_in_deck) / divisor();
    }

    /// The same rounded down, as indices and bet ramps read it.
    [[nodiscard]] constexpr int floored() const {
        return (halves * cards_in_deck - (halves < 0 ? divisor() - 1 : 0)) / divisor();
    }

    /// Whether `floored` is at least the index, without a division.
    [[nodiscard]] constexpr bool reaches(int index) const {
        return halves * cards_in_deck >= index * divisor();
    }

    /// As a player has it who judges the decks unseen to the nearest half.
    [[nodiscard]] constexpr Count by_eye() const {
        constexpr int half = cards_in_deck / 2;
        return {halves, std::max(1, (cards_unseen + half / 2) / half) * half, balanced};
    }

    bool operator==(const Count&) const = default;

private:
    [[nodiscard]] constexpr int divisor() const {
        return 2 * (balanced ? std::max(1, cards_unseen) : cards_in_deck);
    }
};

/// "+3", "0", "-1", "+2.5".
[[nodiscard]] std::string signed_count(double count);

}  // namespace arcade::blackjack
