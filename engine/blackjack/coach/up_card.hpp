#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "engine/blackjack/coach/hand_solver.hpp"

namespace arcade::blackjack {

/// One way for a round to begin, by the cards' values.
struct Deal {
    int up = 0;
    /// The player's cards.
    int low = 0;
    int high = 0;
    double chance = 0;
    /// That the peek then finds nothing.
    double no_blackjack = 0;
    /// Once the peek has found nothing; empty if it cannot.
    ActionValues values;

    [[nodiscard]] Total total() const { return Total{}.plus(low).plus(high); }
};

/// The hands against one up card, which all share a dealer and a graph of hands.
class UpCard {
public:
    /// From a part of the rules' shoe that has such a card. The rest is discarded.
    UpCard(const Rules& rules, const Composition& shoe, int up);

    // The solver points at the dealer.
    UpCard(const UpCard&) = delete;
    UpCard& operator=(const UpCard&) = delete;

    /// All that can be dealt, or only some if it is asked to stop.
    [[nodiscard]] std::vector<Deal> deals(const std::stop_token& stop = {}) const;
    [[nodiscard]] Deal deal_of(int low, int high) const;

    /// That the peek finds nothing when the player holds these cards.
    [[nodiscard]] double no_blackjack(const Composition& hand) const {
        return dealer_.no_blackjack(unseen_ - hand);
    }
    /// For two cards or more, where it may find nothing.
    [[nodiscard]] ActionValues values_of(const Composition& hand) const;

private:
    int up_;
    double chance_;
    Composition unseen_;
    Dealer dealer_;
    HandSolver hands_;
};

/// Does the work for each up card's value, on this thread and as many others as make `threads`.
void for_each_up_card(int threads, const std::function<void(int)>& work);

}  // namespace arcade::blackjack
