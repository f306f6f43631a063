#include "engine/blackjack/coach/advice.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/blackjack/coach/dealer.hpp"
#include "engine/blackjack/coach/hand_solver.hpp"
#include "engine/blackjack/coach/split.hpp"

namespace arcade::blackjack {
namespace {

Status check_playable(const Decision& decision) {
    if (decision.hand.size() < 2) {
        return Error{"A hand has at least two cards."};
    }
    if (decision.hand.total().bust()) {
        return Error{fmt::format("The hand is bust at {}, so there is nothing to decide.",
                                 decision.hand.total().hard)};
    }
    if (decision.turn().split_ace() && !decision.rules.hit_split_aces && decision.hand.size() > 2) {
        return Error{"A split ace gets only one more card."};
    }
    if (decision.unseen.empty() && decision.rules.hole_card) {
        return Error{"No card is left to be the dealer's hole card."};
    }
    return {};
}

double chance_of_busting(Total total, const Dealer& dealer, const Composition& unseen) {
    if (dealer.can_deal(unseen)) {
        return std::min(1.0, dealer.cards_that_bust(total, unseen) / unseen.size() /
                                 dealer.no_blackjack(unseen));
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
    if (dealer.no_blackjack(unseen) == 0) {
        return Error{"Every card left gives the dealer blackjack, so the hand is never played."};
    }

    const ActionValues played = HandSolver(dealer, decision.turn(), unseen).values();
    return Advice{all_values_of(played, dealer, decision.turn(), unseen),
                  chance_of_busting(hand.total(), dealer, unseen),
                  dealer.chance_of_busting(unseen) / dealer.no_blackjack(unseen)};
}

ActionValues all_values_of(ActionValues played, const Dealer& dealer, const Turn& turn,
                           const Composition& unseen) {
    if (allows(dealer.rules(), turn, Action::split)) {
        played.set(Action::split, value_of_split(dealer, turn, unseen));
    }
    ActionValues values = played / dealer.no_blackjack(unseen);
    const double late = dealer.late_blackjack(unseen);
    if (turn.blackjack()) {
        values.set(Action::stand, (1 - late) * value_of_blackjack(dealer.rules()));
    }
    if (allows(dealer.rules(), turn, Action::surrender)) {
        values.set(Action::surrender, (1 - late) * value_of_surrender - late);
    }
    return values;
}

double value_of_insurance(const Composition& unseen) {
    // Whole numbers first, so that a fair bet is exactly 0.
    return static_cast<double>(3 * unseen.count(10) - unseen.size()) / std::max(1, unseen.size());
}

}  // namespace arcade::blackjack
