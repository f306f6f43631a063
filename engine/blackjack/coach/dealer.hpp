#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/coach/draw_graph.hpp"
#include "engine/blackjack/coach/pricing.hpp"
#include "engine/blackjack/rules.hpp"

namespace arcade::blackjack {

/// The ways in which the dealer can finish a hand, listed once and then priced for many shoes.
/// Each chance is of an ending *and* that the peek finds nothing, and so is every value made from
/// them; dividing by `no_blackjack` at the very end accounts for the peek, in the player's own
/// draws too.
class Dealer {
public:
    /// Shows `up`, and has any hole card among the unseen cards, of which later shoes are a part.
    /// The discards are drawn from once those run out.
    Dealer(const Rules& rules, int up, const Composition& unseen, const Composition& discards);

    /// The same dealer once the shoe has run out, which leaves no doubt that he holds `rest`.
    /// He draws from the discards.
    [[nodiscard]] Dealer holding(const Composition& rest) const;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Endings& endings() const { return endings_; }
    [[nodiscard]] const Composition& discards() const { return discards_; }

    /// Whether the player can have a card of these: the hole card is not to be had.
    [[nodiscard]] bool can_deal(const Composition& unseen) const {
        return unseen.size() > (hole_unseen_ ? 1 : 0);
    }

    /// That the peek finds nothing: 1 where there is no hole card.
    [[nodiscard]] double no_blackjack(const Composition& unseen) const {
        return blackjack_card_ && hole_unseen_ ? 1 - unseen.chance(*blackjack_card_) : 1;
    }

    /// Of a blackjack that comes only after the player has played.
    [[nodiscard]] double late_blackjack(const Composition& unseen) const {
        const Composition& next = unseen.empty() ? discards_ : unseen;
        return blackjack_card_ && !hole_unseen_ ? next.chance(*blackjack_card_) : 0;
    }

    /// How many of the unseen cards bust this total, each counted by the chance that there is no
    /// blackjack once it is dealt. A card can be dealt.
    [[nodiscard]] double cards_that_bust(Total total, const Composition& unseen) const {
        const int least = best_total + 1 - total.hard;
        const int cards = unseen.count_from(least);
        if (!blackjack_card_ || !hole_unseen_) {
            return cards;
        }
        // Count the pairs of next card and hole card, less those that hold a blackjack.
        const int others = unseen.size() - 1;
        const int with_blackjack =
            unseen.count(*blackjack_card_) * (*blackjack_card_ >= least ? cards - 1 : cards);
        return static_cast<double>(cards * others - with_blackjack) / others;
    }

    [[nodiscard]] double chance_of_busting(const Composition& shoe) const;
    /// What a bet of 1 is paid on each hand of each run, with the stake: 2 for a win, 1 for a tie.
    [[nodiscard]] std::vector<double> returns_of_standing(std::span<const HandRun> runs) const;

private:
    Dealer(const Rules& rules, Total start, bool one_card, const Composition& unseen,
           const Composition& discards);

    void count_orders(const Composition& unseen);
    [[nodiscard]] std::vector<double> shortfalls_at(std::span<const HandRun> runs) const;
    void add_discards(std::span<const HandRun> runs, std::span<double> sums) const;
    [[nodiscard]] Total total_with(const Composition& cards) const;
    [[nodiscard]] double chance_of_taking_all(const Composition& shoe) const;

    Rules rules_;
    Composition discards_;
    bool hole_unseen_;
    /// The second card that would make a blackjack, while the dealer shows only one.
    std::optional<int> blackjack_card_;
    DrawGraph graph_;
    /// For each set of the graph, in how many orders the dealer can come to hold it.
    std::vector<double> orders_;
    Endings endings_;
};

}  // namespace arcade::blackjack
