#pragma once

#include <span>
#include <vector>

#include "engine/blackjack/hand.hpp"
#include "engine/blackjack/rules.hpp"
#include "engine/blackjack/shoe.hpp"

namespace arcade::blackjack {

/// The house's part of a casino table: the rules, the shoe and the dealer's cards. Only a
/// CasinoRound can look at the hole card.
class CasinoDealer {
public:
    CasinoDealer(const Rules& rules, Seed seed)
        : rules_(rules), shoe_(rules.decks, rules.penetration, seed) {}

    /// For tests. Cards go to each player, the dealer, each player again, and any hole card.
    void stack(std::span<const Card> cards) { shoe_.stack(cards); }

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Card up_card() const { return hand_[0]; }
    /// One card, until the round is over.
    [[nodiscard]] Hand face_up() const { return in_round_ ? Hand{up_card()} : hand_; }
    [[nodiscard]] int cards_face_down() const { return in_round_ && rules_.hole_card ? 1 : 0; }

    /// Every card that has been face up since the shuffle, those on the table included.
    [[nodiscard]] std::vector<Card> seen() const;
    /// Those of earlier rounds.
    [[nodiscard]] std::span<const Card> discards() const { return shoe_.discards(); }
    [[nodiscard]] int shoe_size() const { return shoe_.size(); }
    [[nodiscard]] int cards_left() const { return shoe_.left(); }
    [[nodiscard]] Tray tray() const {
        return {shoe_size() - cards_left(), shoe_size() / cards_in_deck};
    }

private:
    friend class CasinoRound;

    Rules rules_;
    Shoe shoe_;
    Hand hand_;
    bool in_round_ = false;
    int cards_after_hole_ = 0;
};

}  // namespace arcade::blackjack
