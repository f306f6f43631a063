#pragma once

#include "engine/blackjack/coach/action_values.hpp"
#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/hand.hpp"
#include "engine/blackjack/rules.hpp"
#include "engine/core/result.hpp"

namespace arcade::blackjack {

/// All that a player knows when a hand is to be played. Any peek has been made.
struct Decision {
    Rules rules;
    /// Two cards or more. After a split, the first is the card that was split.
    Hand hand;
    Card up;
    /// The shoe and any hole card together.
    Composition unseen;
    /// What would be shuffled back if the shoe ran out in this round.
    Composition discards;
    /// The player's hands in this round: more than one after a split.
    int hands = 1;
    /// How many more bets the player can pay for. Doubling and splitting take one each.
    int spare_bets = 2 * most_hands;

    [[nodiscard]] Turn turn() const { return Turn::of(hand, hands, spare_bets); }

    bool operator==(const Decision&) const = default;
};

struct Advice {
    /// For the legal actions only. A split's value is that of all its hands together.
    ActionValues values;
    /// That the next card busts the hand.
    double player_busts = 0;
    /// That the dealer busts if the player takes no more cards.
    double dealer_busts = 0;

    [[nodiscard]] Action best() const { return values.best(); }
};

/// Takes a few milliseconds at most. It refuses only what cannot arise at a table: a hand that is
/// bust or not yet dealt, or unseen cards among which the hole card cannot be.
[[nodiscard]] Result<Advice> advise(const Decision& decision);

class Dealer;

/// Adds splitting, surrender and a blackjack to a HandSolver's values, and allows for the peek.
[[nodiscard]] ActionValues all_values_of(ActionValues played, const Dealer& dealer,
                                         const Turn& turn, const Composition& unseen);

/// What insurance wins for each unit staked on it, which is half the bet, before the peek.
[[nodiscard]] double value_of_insurance(const Composition& unseen);

}  // namespace arcade::blackjack
