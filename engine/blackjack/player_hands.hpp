#pragma once

#include <array>
#include <span>

#include "engine/blackjack/event.hpp"
#include "engine/blackjack/rules.hpp"
#include "engine/core/money.hpp"

namespace arcade::blackjack {

/// One of the player's hands, with what is staked on it.
struct StakedHand {
    Hand hand;
    Money stake;
    bool doubled = false;
    bool surrendered = false;
};

/// What a stake gains. Fractions of a cent go to the house.
[[nodiscard]] Money gain_of(Outcome outcome, Money stake, Payout pays);

/// One player's hands in one round. It knows neither the shoe nor whose chips these are.
class PlayerHands {
public:
    PlayerHands() = default;
    explicit PlayerHands(Money bet) : count_(1), bet_(bet) { hands_[0].stake = bet; }

    [[nodiscard]] std::span<const StakedHand> all() const { return {hands_.data(), count_}; }
    /// The opening bet.
    [[nodiscard]] Money bet() const { return bet_; }
    /// The index of the hand in play.
    [[nodiscard]] int active() const { return active_; }
    [[nodiscard]] const StakedHand& current() const { return hands_[active_]; }

    /// The hand in play, for a player who has these chips besides the stakes.
    [[nodiscard]] Turn turn(Money chips) const;
    [[nodiscard]] bool has_choice(const Rules& rules, Money chips) const;
    [[nodiscard]] bool has_blackjack() const { return count_ == 1 && hands_[0].hand.natural(); }
    /// Whether any hand depends on what the dealer draws.
    [[nodiscard]] bool contested() const;
    [[nodiscard]] Outcome outcome(int index, const Hand& dealer) const;

    void take(Card card) { hands_[active_].hand.add(card); }
    void double_down();
    void split();
    void surrender() { hands_[active_].surrendered = true; }
    /// Goes on to the next hand. False if there is none.
    bool next();

private:
    std::array<StakedHand, most_hands> hands_;
    std::size_t count_ = 0;
    int active_ = 0;
    Money bet_;
};

}  // namespace arcade::blackjack
