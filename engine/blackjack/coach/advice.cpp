#include "engine/blackjack/coach/advice.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/blackjack/coach/dealer.hpp"
#include "engine/blackjack/coach/hand_solver.hpp"
#include "engine/blackjack/coach/split.hpp"

namespace arcade::blackjack {
namespace {

Status check_playable(const Situation& situation) {
    if (situation.hand.size() < 2) {
        return Error{"A hand has at least two cards."};
    }
    if (situation.hand.total().bust()) {
        return Error{fmt::format("The hand is bust at {}, so there is nothing to decide.",
                                 situation.hand.total().hard)};
    }
    if (situation.unseen.empty()) {
        return Error{"No card is left to be the dealer's hole card."};
    }
    return check(situation.rules);
}

bool is_split_ace(const Situation& situation) {
    return situation.hands > 1 && situation.hand[0].rank == Rank::ace;
}

bool may_split(const Situation& situation) {
    return situation.hand.pair() && situation.hands < situation.rules.hands &&
           situation.spare_bets > 0 && (situation.rules.resplit_aces || !is_split_ace(situation));
}

HandStart start_of(const Situation& situation) {
    return {.total = situation.hand.total(),
            .cards = situation.hand.size(),
            .may_double = situation.spare_bets > 0 &&
                          (situation.hands == 1 || situation.rules.double_after_split),
            .may_hit = !is_split_ace(situation)};
}

double chance_of_busting(Total total, const Dealer& dealer, const Composition& unseen) {
    const bool from_shoe = dealer.can_deal(unseen);
    double chance = 0;
    for (int value = best_total + 1 - total.hard; value <= 10; ++value) {
        if (!from_shoe) {
            chance += dealer.discards().chance(value);
        } else if (unseen.count(value) > 0) {
            chance += unseen.chance(value) * dealer.no_blackjack(unseen.without(value));
        }
    }
    return std::min(1.0, chance / dealer.no_blackjack(unseen));
}

}  // namespace

Result<Advice> advise(const Situation& situation) {
    if (const Status playable = check_playable(situation); !playable) {
        return playable.error();
    }
    const auto& [rules, hand, up, unseen, discards, hands, spare_bets] = situation;
    const Dealer dealer(rules, value_of(up), unseen, discards);
    const DealerOdds odds = dealer.odds({&unseen, 1}).front();
    if (odds.no_blackjack == 0) {
        return Error{"Every card left gives the dealer blackjack, so the hand is never played."};
    }

    ActionValues values = HandSolver(dealer, start_of(situation), unseen).values(0);
    if (may_split(situation)) {
        const Split split = split_under(rules, value_of(hand[0]), hands, spare_bets);
        values.set(Action::split, value_of_split(dealer, split, unseen));
    }
    values = values / odds.no_blackjack;
    if (hands == 1 && hand.natural()) {
        values.set(Action::stand, value_of_blackjack(rules));
    } else if (hands == 1 && hand.size() == 2 && rules.surrender) {
        values.set(Action::surrender, value_of_surrender);
    }
    return Advice{values, chance_of_busting(hand.total(), dealer, unseen),
                  odds.bust() / odds.no_blackjack};
}

double value_of_insurance(const Composition& unseen) {
    // Whole numbers first, so that a fair bet is exactly 0.
    return static_cast<double>(3 * unseen.count(10) - unseen.size()) / std::max(1, unseen.size());
}

}  // namespace arcade::blackjack
