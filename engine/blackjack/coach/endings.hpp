#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/blackjack/coach/composition.hpp"

namespace arcade::blackjack {

inline constexpr int dealers_least = 17;

/// A chance for each total on which the dealer stands, from 17 to 21.
using Stands = std::array<double, best_total - dealers_least + 1>;

/// The sets of cards on which a dealer stands, laid out to be priced for many shoes at once.
/// Nearly all of the coach's time goes into that.
struct Endings {
    /// The ways to draw some cards in one order: those of a `shorter` product, times the cards of
    /// `value` that are left once `taken` are gone. Product 0 is of no cards.
    struct Product {
        int shorter = 0;
        int value = 1;
        double taken = 0;
    };

    /// One set, as the products of its low and of its high cards.
    struct Term {
        std::uint16_t low = 0;
        std::uint16_t high = 0;
        /// In how many orders the dealer could have drawn it.
        double orders = 0;
    };

    /// The sets with one total and one number of cards, which share a denominator.
    struct Group {
        int total = 0;
        int cards = 0;
        std::vector<Term> terms;
    };

    std::vector<Product> products{1};
    /// Fewest cards first.
    std::vector<Group> groups;
};

/// Both give the very same numbers.
enum class Vectors { basic, widest };

/// The chances for each of the shoes.
[[nodiscard]] std::vector<Stands> price(const Endings& endings, std::span<const Composition> shoes,
                                        Vectors vectors = Vectors::widest);

}  // namespace arcade::blackjack
