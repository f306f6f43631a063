#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/coach/draw_graph.hpp"
#include "engine/blackjack/coach/endings.hpp"
#include "engine/blackjack/rules.hpp"

namespace arcade::blackjack {

/// How the dealer's hand ends. Each chance is of that ending *and* that the peek finds nothing, and
/// so is every value made from them; dividing by `no_blackjack` at the very end accounts for the
/// peek, in the player's own draws too.
struct DealerOdds {
    Stands stands{};
    /// That the peek finds nothing: 1 where there is no hole card.
    double no_blackjack = 0;
    /// Of a blackjack that comes only after the player has played.
    double late_blackjack = 0;

    [[nodiscard]] double bust() const;
    /// What a bet of 1 wins by standing on this total.
    [[nodiscard]] double value_of_standing(int total) const;
};

/// The ways in which the dealer can finish a hand, listed once and then priced for many shoes.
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

    [[nodiscard]] double no_blackjack(const Composition& unseen) const {
        return blackjack_card_ && hole_unseen_ ? 1 - unseen.chance(*blackjack_card_) : 1;
    }

    [[nodiscard]] double late_blackjack(const Composition& unseen) const {
        const Composition& next = unseen.empty() ? discards_ : unseen;
        return blackjack_card_ && !hole_unseen_ ? next.chance(*blackjack_card_) : 0;
    }

    /// That the player's next card, which can be dealt, busts this total and that there is no
    /// blackjack.
    [[nodiscard]] double busts_player(Total total, const Composition& unseen) const;

    /// The odds for each of the shoes.
    [[nodiscard]] std::vector<DealerOdds> odds(std::span<const Composition> shoes) const;

private:
    Dealer(const Rules& rules, Total start, bool one_card, const Composition& unseen,
           const Composition& discards);

    void count_orders();
    void list_endings();
    int product_for(int node, std::vector<int>& known);
    void add_discards(std::span<const Composition> shoes, std::span<DealerOdds> odds) const;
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
