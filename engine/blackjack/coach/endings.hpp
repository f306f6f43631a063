#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/blackjack/coach/composition.hpp"

namespace arcade::blackjack {

inline constexpr int dealers_least = 17;
/// The dealer stands on 17 to 21.
inline constexpr int standing_totals = best_total - dealers_least + 1;

/// The sets of cards on which a dealer stands, laid out to be priced for many shoes at once.
/// Nearly all of the coach's time goes into that.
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

    /// The sets that have so many aces, and so many cards in all.
    struct Kind {
        int aces = 0;
        int cards = 0;

        bool operator==(const Kind&) const = default;
    };

    /// One set.
    struct Term {
        int product = 0;
        int sum = 0;
        /// In how many orders the dealer could have drawn it.
        double orders = 0;
    };

    /// The sets of one total. The terms of a kind are summed once for all the shoes that differ
    /// only in their aces.
    struct Ending {
        std::vector<Term> terms;
        std::vector<int> kind_of_sum;
        /// How many of each this total and the higher ones use.
        std::size_t products = 0;
        std::size_t kinds = 0;
    };

    std::vector<Product> products{1};
    std::vector<Factor> factors;
    std::vector<Kind> kinds;
    std::array<Ending, standing_totals> by_total;
    int most_cards = 0;
};

/// What a player's hand leaves in the shoe, and its total.
struct Showdown {
    Composition shoe;
    int total = 0;
};

/// Both give the very same numbers.
enum class Vectors { basic, widest };

/// How far each showdown falls short of a certain win: twice the chance that the dealer stands on
/// more, and once that of a tie. Neighbours whose shoes differ only in their aces cost far less.
[[nodiscard]] std::vector<double> shortfalls(const Endings& endings,
                                             std::span<const Showdown> showdowns,
                                             Vectors vectors = Vectors::widest);

}  // namespace arcade::blackjack
