#include "engine/blackjack/coach/advice.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/blackjack/coach/dealer.hpp"
#include "engine/blackjack/coach/hand_solver.hpp"
#include "engine/blackjack/coach/split.hpp"

namespace arcade::blackjack {
namespace {

bool is_split_ace(const Decision& decision) {
    return decision.hands > 1 && decision.hand[0].rank == Rank::ace;
}

Status check_playable(const Decision& decision) {
    if (decision.hand.size() < 2) {
        return Error{"A hand has at least two cards."};
    }
    if (decision.hand.total().bust()) {
        return Error{fmt::format("The hand is bust at {}, so there is nothing to decide.",
                                 decision.hand.total().hard)};
    }
    if (is_split_ace(decision) && decision.hand.size() > 2) {
        return Error{"A split ace gets only one more card."};
    }
    if (decision.unseen.empty()) {
        return Error{"No card is left to be the dealer's hole card."};
    }
    return check(decision.rules);
}

bool may_split(const Decision& decision) {
    return decision.hand.pair() && decision.hands < decision.rules.hands &&
           decision.spare_bets > 0 && (decision.rules.resplit_aces || !is_split_ace(decision));
}

HandStart start_of(const Decision& decision) {
    return {.total = decision.hand.total(),
            .cards = decision.hand.size(),
            .may_double = decision.spare_bets > 0 &&
                          (decision.hands == 1 || decision.rules.double_after_split),
            .may_hit = !is_split_ace(decision)};
}

double chance_of_busting(Total total, const Dealer& dealer, const Composition& unseen) {
    if (dealer.can_deal(unseen)) {
        return std::min(1.0, dealer.busts_player(total, unseen) / dealer.no_blackjack(unseen));
    }
    double chance = 0;
    for (int value = best_total + 1 - total.hard; value <= 10; ++value) {
        chance += dealer.discards().chance(value);
    }
    return chance;
}

}  // namespace

Result<Advice> advise(const Decision& decision) {
    if (const Status playable = check_playable(decision); !playable) {
        return playable.error();
    }
    const auto& [rules, hand, up, unseen, discards, hands, spare_bets] = decision;
    const Dealer dealer(rules, value_of(up), unseen, discards);
    const DealerOdds odds = dealer.odds({&unseen, 1}).front();
    if (odds.no_blackjack == 0) {
        return Error{"Every card left gives the dealer blackjack, so the hand is never played."};
    }

    ActionValues values = HandSolver(dealer, start_of(decision), unseen).values(0);
    if (may_split(decision)) {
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
