#include "engine/blackjack/casino_dealer.hpp"

namespace arcade::blackjack {

std::vector<Card> CasinoDealer::seen() const {
    std::vector<Card> cards(shoe_.dealt().begin(), shoe_.dealt().end());
    if (cards_face_down() > 0) {
        // Searching for the hole card instead could drop an equal card from an earlier round, and
        // the order would give it away.
        cards.erase(cards.end() - cards_after_hole_ - 1);
    }
    return cards;
}

}  // namespace arcade::blackjack
