#pragma once

#include "engine/connect/solver/cells.hpp"

namespace arcade::connect::solver {

/// What is known of a score: it lies between the two, inclusive.
struct Bounds {
    int lowest = -63;
    int highest = 64;

    /// What a search for `target` has shown by returning `bound`.
    [[nodiscard]] ARCADE_INLINE static Bounds from(int bound, int target) {
        return bound >= target ? Bounds{.lowest = bound} : Bounds{.highest = bound};
    }

    /// Whether they tell if the score is at least `target`.
    [[nodiscard]] ARCADE_INLINE bool settles(int target) const {
        return lowest >= target || highest < target;
    }

    /// The one that settles it.
    [[nodiscard]] ARCADE_INLINE int bound_for(int target) const {
        return lowest >= target ? lowest : highest;
    }

    friend constexpr bool operator==(Bounds, Bounds) = default;
};

}  // namespace arcade::connect::solver
