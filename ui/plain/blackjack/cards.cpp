#include "ui/plain/blackjack/cards.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include "engine/blackjack/narration.hpp"
#include "engine/core/text.hpp"

namespace arcade::plain {
namespace {

constexpr std::size_t card_height = 5;
using CardPicture = std::array<std::string, card_height>;

/// So many fit in 80 columns.
constexpr std::size_t cards_in_a_row = 10;

CardPicture face_of(blackjack::Card card) {
    const std::string_view index = index_of(card.rank);
    return {"+-----+", fmt::format("|{:<5}|", index),
            fmt::format("|  {}  |", upper_case(name_of(card.suit)).front()),
            fmt::format("|{:>5}|", index), "+-----+"};
}

std::string side_by_side(const std::vector<CardPicture>& cards) {
    std::string text;
    for (std::size_t first = 0; first < cards.size(); first += cards_in_a_row) {
        const std::size_t end = std::min(first + cards_in_a_row, cards.size());
        for (std::size_t line = 0; line < card_height; ++line) {
            for (std::size_t i = first; i < end; ++i) {
                text += cards[i][line] + (i + 1 == end ? '\n' : ' ');
            }
        }
    }
    return text;
}

}  // namespace

void show_hand(Console& console, std::string_view heading, const blackjack::Hand& hand,
               int face_down, bool is_blackjack) {
    std::vector<CardPicture> pictures;
    std::string names;
    for (const blackjack::Card card : hand.cards()) {
        pictures.push_back(face_of(card));
        names += (names.empty() ? "" : ", ") + name_of(card);
    }
    pictures.insert(pictures.end(), face_down,
                    CardPicture{"+-----+", "|/////|", "|/////|", "|/////|", "+-----+"});
    console.say(face_down > 0 ? fmt::format("{}: {}, and {} face down.", heading, names,
                                            counted(face_down, "card"))
                              : fmt::format("{}: {} ({}).", heading, names,
                                            is_blackjack ? "blackjack" : in_words(hand.total())));
    console.draw(side_by_side(pictures));
}

void show_hands(Console& console, std::string_view heading,
                std::span<const blackjack::StakedHand> hands) {
    if (hands.size() == 1) {
        show_hand(console, heading, hands[0].hand, 0, hands[0].hand.natural());
        return;
    }
    for (int number = 1; const blackjack::StakedHand& staked : hands) {
        show_hand(console, fmt::format("Hand {}, for {}", number++, to_string(staked.stake)),
                  staked.hand);
    }
}

}  // namespace arcade::plain
