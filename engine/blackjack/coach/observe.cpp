#include "engine/blackjack/coach/observe.hpp"

#include <algorithm>

namespace arcade::blackjack {

Composition unseen_in(const CasinoGame& game) {
    return Composition::of_decks(game.rules().decks) - Composition(game.seen());
}

Decision decision_in(const CasinoGame& game) {
    Composition discards = Composition(game.seen()).without(value_of(game.up_card()));
    for (const StakedHand& staked : game.hands()) {
        discards = discards - Composition(staked.hand.cards());
    }
    const std::int64_t bets = game.chips().cents() / game.bet().cents();
    return {.rules = game.rules(),
            .hand = game.hand(),
            .up = game.up_card(),
            .unseen = unseen_in(game),
            .discards = discards,
            .hands = static_cast<int>(game.hands().size()),
            .spare_bets = static_cast<int>(std::min<std::int64_t>(bets, 2 * most_hands))};
}

}  // namespace arcade::blackjack
