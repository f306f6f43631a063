#pragma once

#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/coach/dealer.hpp"

namespace arcade::blackjack {

/// A pair to be split.
struct Split {
    int value = 0;
    /// How many more times it may be split after this one.
    int resplits = 0;
    bool may_double = true;
};

/// A split where the player has `hands` hands, and money for `spare_bets` more bets.
[[nodiscard]] Split split_under(const Rules& rules, int value, int hands = 1,
                                int spare_bets = 2 * most_hands);

/// What all the hands of the split win together, counting a dealer's blackjack as 0. Neither card
/// of the pair is among the unseen ones. docs/coach.md derives the formula.
[[nodiscard]] double value_of_split(const Dealer& dealer, const Split& split,
                                    const Composition& unseen);

}  // namespace arcade::blackjack
