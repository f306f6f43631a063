#pragma once

#include "engine/connect/solver/lines.hpp"

namespace arcade::connect::solver {

/// A position inside the search. Its side to move cannot win at once.
struct Node {
    Cells own;
    Cells filled;
    Cells own_threats;
    Cells their_threats;
    Cells moves;  ///< Those that do not lose at once.
    int played;
    int last_cell = 0;  ///< Only a hint for ordering moves, so the root need not know it.

    [[nodiscard]] ARCADE_INLINE Cells theirs() const { return own ^ filled; }
};

ARCADE_INLINE Node node_of(const Shape& shape, Cells own, Cells filled) {
    const Cells their_threats = threats_of(shape, own ^ filled, filled);
    return {.own = own,
            .filled = filled,
            .own_threats = threats_of(shape, own, filled),
            .their_threats = their_threats,
            .moves = safe_moves(shape, filled, their_threats),
            .played = std::popcount(filled)};
}

/// Adding the two sets loses nothing: within a column, each height has its own range of sums.
ARCADE_INLINE std::uint64_t key_of(const Shape& shape, Cells own, Cells filled) {
    const Cells key = own + filled;
    const Cells mirrored = shape.mirror(key);
    return key < mirrored ? key : mirrored;
}

ARCADE_INLINE Cells first_of(Cells set) {
    return set & -set;
}

ARCADE_INLINE Cells without_first(Cells set) {
    return set & (set - 1);
}

}  // namespace arcade::connect::solver
