#pragma once

#include <array>
#include <vector>

#include "engine/blackjack/counting/system.hpp"
#include "engine/core/random.hpp"

namespace arcade::blackjack {

/// A number for each card value, from the ace to the ten.
using ByValue = std::array<double, all_values.size()>;

/// The share of each value among some cards.
[[nodiscard]] ByValue shares_of(const Composition& cards);

/// All that a count says of the unseen cards, on one scale for every system and depth: how far
/// their mean tag lies below a deck's, in quarters of the tags' standard deviation. For Hi-Lo, 1 is
/// a true count of +11.4.
class Richness {
public:
    Richness(const CountingSystem& system, int decks);

    [[nodiscard]] double of(const Composition& unseen) const {
        return of(system_.tags_of(unseen), unseen.size());
    }
    /// Of so many cards whose tags have that sum.
    [[nodiscard]] double of(int tags, int cards) const {
        return (mean_tag_ - static_cast<double>(tags) / cards) / unit_;
    }

    /// The shares to expect in a random part of the pool, given how rich that part is.
    [[nodiscard]] ByValue usual_shares(const Composition& pool, double richness) const;

    /// The standard deviation of the richness of so many random cards.
    [[nodiscard]] double spread(int cards) const;

    /// A random part of the pool, about that rich, and of a size at which such shoes are met.
    [[nodiscard]] Composition random_shoe(const Composition& pool, double richness,
                                          Random& random) const;

    /// How many cards, each a standard deviation below the mean tag, would have to be dealt from
    /// the full shoe to leave it as rich as this pool.
    [[nodiscard]] double shift_of(const Composition& pool) const;

    /// A count at which decisions are made, and how rich the shoe may then be.
    struct Occasion {
        int count = 0;
        double richness = 0;
        int cards = 0;
        double chance = 0;
    };

    /// Over a shoe of which that percentage is dealt, with a hand of that shift on the table. The
    /// chances add up to 1.
    [[nodiscard]] std::vector<Occasion> occasions(int penetration, int shift) const;

private:
    /// In proportion to the chance that so many random cards are that rich.
    [[nodiscard]] double density(double richness, int cards) const;
    [[nodiscard]] int random_size(double richness, Random& random) const;

    CountingSystem system_;
    Composition shoe_;
    double mean_tag_;
    double unit_;
};

}  // namespace arcade::blackjack
