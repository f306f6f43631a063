#pragma once

#include "engine/connect/board.hpp"

namespace arcade::connect {

/// How a position lies to a game in play, in any order of moves, or mirrored.
enum class Nearness {
    unrelated,
    /// The game has been through it, or could have been.
    behind,
    /// It is the game's position, or could follow from that.
    ahead,
};

/// Positions are related only while the fuller has at most twice the other's discs, or four more.
/// Beyond that they say little of each other, and a common opening would relate nearly all.
[[nodiscard]] Nearness nearness(const Board& position, const Board& game);

}  // namespace arcade::connect
