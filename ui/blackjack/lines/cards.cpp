#include "ui/blackjack/lines/cards.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/narration.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::size_t card_height = 5;
using CardPicture = std::array<std::string, card_height>;

/// So many fit in 80 columns.
constexpr std::size_t cards_in_a_row = 10;

CardPicture face_of(Card card) {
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

void show_hand(lines::Console& console, std::string_view heading, const Hand& hand, int face_down,
               bool is_blackjack) {
    std::vector<CardPicture> pictures;
    std::string names;
    for (const Card card : hand.cards()) {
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

void show_dealer(lines::Console& console, const SeatView& game) {
    show_hand(console, "The dealer has", game.dealer(), game.cards_face_down(),
              game.dealer().natural());
}

void show_cards(lines::Console& console, const HouseGame& game) {
    show_hand(console, "The dealer has", game.dealer(),
              game.in_round() ? 1 + game.dealer_drew() : 0);
    show_hand(console, "You have", game.player());
}

void show_cards(lines::Console& console, const SeatView& game) {
    console.say();
    const std::span<const StakedHand> hands = game.hands();
    if (hands.empty()) {
        console.say("No cards have been dealt yet.");
        return;
    }
    show_dealer(console, game);
    if (hands.size() == 1) {
        show_hand(console, "You have", hands[0].hand, 0, hands[0].hand.natural());
        return;
    }
    for (int number = 1; const StakedHand& staked : hands) {
        show_hand(console, fmt::format("Hand {}, for {}", number++, to_string(staked.stake)),
                  staked.hand);
    }
    if (game.in_round()) {
        console.say(fmt::format("Now playing hand {}, with {}.", game.active() + 1,
                                in_words(game.hand().total())));
    }
}

void show_question(lines::Console& console, const DrillQuestion& question) {
    console.say();
    if (question.hand.size() > 0) {
        show_hand(console, "The dealer has", {question.up}, question.rules.hole_card ? 1 : 0);
        show_hand(console, "You have", question.hand);
    }
    if (question.tray) {
        console.say(in_words(*question.tray));
    }
    if (question.kind == DrillQuestion::Kind::count && !question.note.empty()) {
        console.say(question.note);
    }
}

void show_details(lines::Console& console, const DrillQuestion& question) {
    if (!question.details.empty()) {
        console.say(fmt::to_string(fmt::join(question.details, ", ")));
    }
}

}  // namespace arcade::blackjack
