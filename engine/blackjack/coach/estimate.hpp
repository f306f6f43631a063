#pragma once

#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/rules.hpp"

namespace arcade::blackjack {

/// Estimates round_expectation in microseconds, for every bet of a sitting. It solves a shoe whose
/// odds do not change as cards are dealt, and adds what dealing does change. That part is found
/// once, from the exact figure for a full shoe, and grows as the shoe shrinks.
class EdgeEstimator {
public:
    /// `full_shoe` is the exact expectation from a full shoe.
    EdgeEstimator(const Rules& rules, double full_shoe);

    /// Exact for a full shoe, and for half a deck or less.
    [[nodiscard]] double operator()(const Composition& shoe) const;

private:
    Rules rules_;
    double effect_of_dealing_;
};

}  // namespace arcade::blackjack
