#include "engine/blackjack/card.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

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

Result<Rank> parse_rank(std::string_view text) {
    const std::string word = upper_case(trim(text));
    if (word == "T") {
        return Rank::ten;
    }
    for (const Rank rank : all_ranks) {
        if (word == index_of(rank)) {
            return rank;
        }
    }
    return Error{
        fmt::format("{} is not a card. Cards are A, 2 to 10, T, J, Q and K.", quote(trim(text)))};
}

Result<std::vector<Rank>> parse_ranks(std::string_view text) {
    std::vector<Rank> ranks;
    for (const std::string_view word : split(trim(text), ", \t")) {
        const Result<Rank> rank = parse_rank(word);
        if (!rank) {
            return rank.error();
        }
        ranks.push_back(*rank);
    }
    return ranks;
}

}  // namespace arcade::blackjack
