#pragma once

#include "engine/connect/solver/shape.hpp"

namespace arcade::connect::solver {

/// A target above 0 asks for a win by some move, and its side attacks; any other asks to prevent
/// one. The slack is how many cells are empty after that move, and is the same at every node.
ARCADE_INLINE constexpr int slack_of(int cells, int played, int target) {
    const int attacker = (played + (target > 0 ? 0 : 1)) & 1;
    const int pieces = (cells + 1) / 2 + 1 - (target > 0 ? target : 1 - target);
    const int slack = cells - (2 * pieces - 1 + attacker);
    // On an odd board the second player has a piece fewer.
    return slack < 0 ? slack + 2 : slack;
}

}  // namespace arcade::connect::solver
