#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/coach/draw_graph.hpp"
#include "engine/blackjack/rules.hpp"

namespace arcade::blackjack {

inline constexpr int dealers_least = 17;
/// The dealer stands on 17 to 21.
inline constexpr int standing_totals = best_total - dealers_least + 1;

/// The sets of cards on which a dealer stands, laid out to be priced for many shoes at once.
/// Sets are of one kind if they have as many cards, and as many aces among those.
struct Endings {
    /// The ways to draw some cards, none an ace, in one order: those of a `shorter` product, times
    /// a factor. Product 0 is of no cards.
    struct Product {
        int shorter = 0;
        int factor = 0;
    };

    /// The cards of a value that are left once some are gone.
    struct Factor {
        int value = 1;
        int taken = 0;

        bool operator==(const Factor&) const = default;
    };

    /// The kinds with one number of cards, which have from `fewest` aces to just below `end`.
    struct Row {
        int fewest = best_total;
        int end = 0;
    };

    /// One set.
    struct Term {
        int product = 0;
        /// In how many orders the dealer could have drawn it.
        double orders = 0;
    };

    /// The sets of one total.
    struct Ending {
        /// In the order of their kinds.
        std::vector<Term> terms;
        std::vector<int> terms_of_kind;
        /// How many this total and the higher ones use.
        std::size_t products = 0;
    };

    std::vector<Product> products{1};
    std::vector<Factor> factors;
    /// By the number of cards. The kinds are numbered row by row.
    std::vector<Row> rows;
    int kinds = 0;
    int most_aces = 0;
    /// From 21 down to 16, which has no sets.
    std::array<Ending, standing_totals + 1> from_best;
};

/// From the number of orders in which the dealer can come to hold each set of his graph.
[[nodiscard]] Endings list_endings(const Rules& rules, const DrawGraph& graph,
                                   std::span<const double> orders);

}  // namespace arcade::blackjack
