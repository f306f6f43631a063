#include "engine/blackjack/card.hpp"

#include <fmt/core.h>

namespace arcade::blackjack {

std::string_view index_of(Rank rank) {
    constexpr std::array<std::string_view, all_ranks.size()> indices = {
        "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    return indices[static_cast<int>(rank) - 1];
}

std::string_view name_of(Rank rank) {
    constexpr std::array<std::string_view, all_ranks.size()> names = {
        "ace",   "two",  "three", "four", "five",  "six", "seven",
        "eight", "nine", "ten",   "jack", "queen", "king"};
    return names[static_cast<int>(rank) - 1];
}

std::string_view name_of(Suit suit) {
    constexpr std::array<std::string_view, all_suits.size()> names = {"spades", "hearts",
                                                                      "diamonds", "clubs"};
    return names[static_cast<int>(suit)];
}

std::string name_of(Card card) {
    return fmt::format("{} of {}", name_of(card.rank), name_of(card.suit));
}

}  // namespace arcade::blackjack
