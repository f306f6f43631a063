#pragma once

#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/coach/dealer.hpp"

namespace arcade::blackjack {

/// How many more times the halves of this pair could be split.
[[nodiscard]] int resplits_after(const Rules& rules, const Turn& pair);

/// What all the hands of the split win together, counting a dealer's blackjack as 0. Neither card
/// of the pair is among the unseen ones.
[[nodiscard]] double value_of_split(const Dealer& dealer, const Turn& pair,
                                    const Composition& unseen);

}  // namespace arcade::blackjack
