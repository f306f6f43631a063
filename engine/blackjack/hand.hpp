#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "engine/blackjack/card.hpp"

namespace arcade::blackjack {

inline constexpr int best_total = 21;

/// What cards add up to, which is all that most rules ask of a hand.
struct Total {
    /// With every ace as 1.
    int hard = 0;
    bool has_ace = false;

    /// With one more card, worth 1 to 10.
    [[nodiscard]] constexpr Total plus(int value) const {
        return {hard + value, has_ace || value == 1};
    }

    /// Whether an ace counts 11.
    [[nodiscard]] constexpr bool soft() const { return has_ace && hard + 10 <= best_total; }
    [[nodiscard]] constexpr int best() const { return soft() ? hard + 10 : hard; }
    [[nodiscard]] constexpr bool bust() const { return hard > best_total; }

    bool operator==(const Total&) const = default;
};

/// Cards in the order dealt. It holds them in place, so that a round allocates nothing.
class Hand {
public:
    constexpr Hand() = default;
    constexpr Hand(std::initializer_list<Card> cards) {
        for (const Card card : cards) {
            add(card);
        }
    }

    /// The hand is not bust yet.
    constexpr void add(Card card) {
        cards_.at(size_++) = card;
        total_ = total_.plus(value_of(card));
    }

    [[nodiscard]] constexpr std::span<const Card> cards() const { return {cards_.data(), size_}; }
    [[nodiscard]] constexpr Card operator[](int index) const { return cards()[index]; }
    [[nodiscard]] constexpr int size() const { return size_; }
    [[nodiscard]] constexpr Total total() const { return total_; }

    [[nodiscard]] constexpr int aces() const {
        int count = 0;
        for (const Card card : cards()) {
            count += card.rank == Rank::ace ? 1 : 0;
        }
        return count;
    }

    /// Two cards of equal value.
    [[nodiscard]] constexpr bool pair() const {
        return size_ == 2 && value_of(cards_[0]) == value_of(cards_[1]);
    }

    /// Two cards that make 21.
    [[nodiscard]] constexpr bool natural() const {
        return size_ == 2 && total_.best() == best_total;
    }

    bool operator==(const Hand&) const = default;

private:
    /// Room for 21 aces and the card that busts them.
    std::array<Card, best_total + 1> cards_;
    std::uint8_t size_ = 0;
    Total total_;
};

}  // namespace arcade::blackjack
