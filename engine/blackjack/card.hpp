#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace arcade::blackjack {

enum class Rank : std::uint8_t {
    ace = 1,
    two,
    three,
    four,
    five,
    six,
    seven,
    eight,
    nine,
    ten,
    jack,
    queen,
    king,
};

enum class Suit : std::uint8_t { spades, hearts, diamonds, clubs };

inline constexpr std::array all_ranks = {
    Rank::ace,   Rank::two,  Rank::three, Rank::four, Rank::five,  Rank::six, Rank::seven,
    Rank::eight, Rank::nine, Rank::ten,   Rank::jack, Rank::queen, Rank::king};
inline constexpr std::array all_suits = {Suit::spades, Suit::hearts, Suit::diamonds, Suit::clubs};
inline constexpr int cards_in_deck = 52;

struct Card {
    Rank rank = Rank::ace;
    Suit suit = Suit::spades;

    bool operator==(const Card&) const = default;
};

/// 1 for an ace, up to 10 for a ten or a picture.
[[nodiscard]] constexpr int value_of(Rank rank) {
    return rank < Rank::ten ? static_cast<int>(rank) : 10;
}

[[nodiscard]] constexpr int value_of(Card card) {
    return value_of(card.rank);
}

[[nodiscard]] constexpr bool is_red(Suit suit) {
    return suit == Suit::hearts || suit == Suit::diamonds;
}

/// As in a card's corner: "A", "2", "10", "K".
[[nodiscard]] std::string_view index_of(Rank rank);

/// "ace", "two", "king".
[[nodiscard]] std::string_view name_of(Rank rank);

/// "spades".
[[nodiscard]] std::string_view name_of(Suit suit);

/// "king of hearts".
[[nodiscard]] std::string name_of(Card card);

}  // namespace arcade::blackjack
