#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/blackjack/card.hpp"
#include "engine/blackjack/hand.hpp"
#include "engine/core/result.hpp"

namespace arcade::blackjack {

/// What a card can be worth, with an ace as 1.
inline constexpr std::array all_values = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};

/// How many cards there are of each value, in up to eight decks. It has no order to give away.
class Composition {
public:
    constexpr Composition() = default;
    explicit Composition(std::span<const Card> cards);

    [[nodiscard]] static Composition of_decks(int decks);

    [[nodiscard]] constexpr int count(int value) const {
        return static_cast<std::uint8_t>(words_[word_of(value)] >> shift_of(value));
    }
    [[nodiscard]] constexpr int size() const { return static_cast<int>(words_[1] >> size_shift); }
    [[nodiscard]] constexpr bool empty() const { return size() == 0; }

    /// The cards of this value or more.
    [[nodiscard]] constexpr int count_from(int least) const {
        int cards = size();
#pragma GCC unroll 10
        for (int value = 1; value < least && value <= 10; ++value) {
            cards -= count(value);
        }
        return cards;
    }

    /// All the cards as one hand.
    [[nodiscard]] Total total() const;

    /// That a card taken at random has this value; 0 if there are no cards.
    [[nodiscard]] constexpr double chance(int value) const {
        return empty() ? 0 : static_cast<double>(count(value)) / size();
    }

    constexpr void add(int value, int cards = 1) {
        words_[word_of(value)] += static_cast<std::uint64_t>(cards) << shift_of(value);
        words_[1] += static_cast<std::uint64_t>(cards) << size_shift;
    }

    /// There is such a card.
    constexpr void remove(int value) { add(value, -1); }

    [[nodiscard]] constexpr Composition without(int value) const {
        Composition rest = *this;
        rest.remove(value);
        return rest;
    }

    [[nodiscard]] constexpr Composition without_aces() const {
        Composition rest = *this;
        rest.add(1, -count(1));
        return rest;
    }

    [[nodiscard]] constexpr Composition operator+(const Composition& more) const {
        return {words_[0] + more.words_[0], words_[1] + more.words_[1]};
    }

    /// All of those cards are among these.
    [[nodiscard]] constexpr Composition operator-(const Composition& some) const {
        return {words_[0] - some.words_[0], words_[1] - some.words_[1]};
    }

    bool operator==(const Composition&) const = default;

private:
    static constexpr unsigned size_shift = 16;

    constexpr Composition(std::uint64_t low, std::uint64_t high) : words_{low, high} {}

    static constexpr unsigned word_of(int value) { return static_cast<unsigned>(value - 1) / 8; }
    static constexpr unsigned shift_of(int value) {
        return static_cast<unsigned>(value - 1) % 8 * 8;
    }

    /// A byte for each value and then the size, so that a whole shoe is subtracted in two steps.
    std::array<std::uint64_t, 2> words_{};
};

/// What is left of a full shoe, or which card it cannot hold so many of. A 10 stands for any card
/// worth ten, so only J, Q and K are limited to four a deck.
[[nodiscard]] Result<Composition> shoe_without(int decks, std::span<const Rank> seen);

}  // namespace arcade::blackjack
