#pragma once

#include <span>
#include <vector>

#include "engine/blackjack/card.hpp"
#include "engine/core/random.hpp"

namespace arcade::blackjack {

/// The cards that are out of the shoe, from which a counter judges how many decks are left.
struct Tray {
    int cards = 0;
    int decks = 1;
};

/// One or more decks. Each card is picked at random as it is drawn, which is a Fisher-Yates
/// shuffle done lazily: shuffling costs nothing, and no order of cards exists to be looked at.
class Shoe {
public:
    /// The round in which `penetration` percent of the cards are out is the last before a shuffle.
    Shoe(int decks, int penetration, Seed seed);

    /// For tests: these are drawn next, each of them if it is still in the shoe.
    void stack(std::span<const Card> cards);

    /// If the shoe is empty, the discards of earlier rounds are shuffled back first. If there
    /// are none, as when five players split from one deck, another deck serves for that round.
    Card draw();

    /// Discards the round's cards. True if the cut card was reached, and all is shuffled anew.
    bool end_round();

    /// The cards that are out of the shoe, in the order drawn.
    [[nodiscard]] std::span<const Card> dealt() const { return std::span(cards_).first(dealt_); }
    /// Those of them that are from earlier rounds.
    [[nodiscard]] std::span<const Card> discards() const { return dealt().first(discards_); }
    [[nodiscard]] int size() const { return static_cast<int>(cards_.size()); }
    [[nodiscard]] int left() const { return size() - dealt_; }
    /// How many cards are dealt before the cut card.
    [[nodiscard]] int cut() const { return size() * penetration_ / 100; }

private:
    void add_decks(int decks);
    [[nodiscard]] int pick();

    /// The discards, then the cards on the table, then those in the shoe.
    std::vector<Card> cards_;
    /// The last comes first.
    std::vector<Card> stacked_;
    int discards_ = 0;
    int dealt_ = 0;
    int decks_;
    int penetration_;
    Random random_;
};

}  // namespace arcade::blackjack
