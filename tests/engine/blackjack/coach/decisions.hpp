#pragma once

#include <string_view>

#include "engine/blackjack/card_notation.hpp"
#include "engine/blackjack/coach/advice.hpp"

namespace arcade::blackjack {

inline Hand hand_named(std::string_view ranks) {
    Hand hand;
    for (const Rank rank : *parse_ranks(ranks)) {
        hand.add({rank});
    }
    return hand;
}

inline Composition cards_named(std::string_view ranks) {
    Composition cards;
    for (const Rank rank : *parse_ranks(ranks)) {
        cards.add(value_of(rank));
    }
    return cards;
}

inline Card card_worth(int value) {
    return {static_cast<Rank>(value)};
}

/// A hand dealt from the rules' shoe after the `seen` cards.
inline Decision dealt(std::string_view hand, std::string_view up, const Rules& rules = {},
                      std::string_view seen = "") {
    const Composition out = cards_named(hand) + cards_named(up) + cards_named(seen);
    return {rules, hand_named(hand), hand_named(up)[0], Composition::of_decks(rules.decks) - out,
            cards_named(seen)};
}

/// A hand with only these cards unseen and discarded.
inline Decision near_the_end(std::string_view hand, std::string_view up, std::string_view unseen,
                             std::string_view discards = "") {
    return {{}, hand_named(hand), hand_named(up)[0], cards_named(unseen), cards_named(discards)};
}

}  // namespace arcade::blackjack
