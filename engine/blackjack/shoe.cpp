#include "engine/blackjack/shoe.hpp"

#include <algorithm>
#include <utility>

namespace arcade::blackjack {

Shoe::Shoe(int decks, int penetration, Seed seed)
    : decks_(decks), penetration_(penetration), random_(seed) {
    cards_.reserve(decks * cards_in_deck);
    add_decks(decks);
}

void Shoe::add_decks(int decks) {
    for (int deck = 0; deck < decks; ++deck) {
        for (const Suit suit : all_suits) {
            for (const Rank rank : all_ranks) {
                cards_.push_back({rank, suit});
            }
        }
    }
}

void Shoe::stack(std::span<const Card> cards) {
    stacked_.assign(cards.rbegin(), cards.rend());
}

Card Shoe::draw() {
    if (left() == 0 && discards_ == 0) {
        add_decks(1);
    } else if (left() == 0) {
        std::ranges::rotate(cards_, cards_.begin() + discards_);
        dealt_ -= std::exchange(discards_, 0);
    }
    std::swap(cards_[dealt_], cards_[pick()]);
    return cards_[dealt_++];
}

bool Shoe::end_round() {
    const bool has_extra_deck = size() > decks_ * cards_in_deck;
    const bool shuffle = has_extra_deck || dealt_ >= cut();
    if (has_extra_deck) {
        cards_.clear();
        add_decks(decks_);
    }
    if (shuffle) {
        dealt_ = 0;
    }
    discards_ = dealt_;
    return shuffle;
}

int Shoe::pick() {
    while (!stacked_.empty()) {
        const auto found = std::find(cards_.begin() + dealt_, cards_.end(), stacked_.back());
        stacked_.pop_back();
        if (found != cards_.end()) {
            return static_cast<int>(found - cards_.begin());
        }
    }
    return dealt_ + random_.below(left());
}

}  // namespace arcade::blackjack
