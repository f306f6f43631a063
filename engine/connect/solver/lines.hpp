#pragma once

#include "engine/connect/solver/shape.hpp"

// Questions about sets of cells. `Set` is either Cells or a vector of them, which asks the same
// question of several positions at once.

namespace arcade::connect::solver {

/// The bits between neighbours along a row (`slope` 0) or a diagonal (1 or -1). A board too narrow
/// for such lines gets the vertical step, which finds nothing new and keeps shifts below 64.
ARCADE_INLINE constexpr int step_across(const Shape& shape, int slope) {
    return shape.columns < 4 ? 1 : shape.stride + slope;
}

/// The first cell of each four in a row that lies within `set`.
template <class Set>
ARCADE_INLINE Set line_starts(Set set, int step) {
    const Set pairs = set & (set >> step);
    return pairs & (pairs >> (2 * step));
}

template <class Set>
ARCADE_INLINE Set completions_along(Set pieces, int step) {
    const Set before = pieces << step;
    const Set after = pieces >> step;
    const Set pairs = pieces & after;
    const Set two_before = pairs << (2 * step);
    const Set two_after = pairs >> step;
    return (two_before & (after | (pieces << (3 * step)))) |
           (two_after & (before | (pieces >> (3 * step))));
}

/// The empty cells that would give `pieces` four in a row.
template <class Set>
ARCADE_INLINE Set threats_of(const Shape& shape, Set pieces, Set filled) {
    const Set vertical = (pieces << 1) & (pieces << 2) & (pieces << 3);
    const Set across = completions_along(pieces, step_across(shape, -1)) |
                       completions_along(pieces, step_across(shape, 0)) |
                       completions_along(pieces, step_across(shape, 1));
    return (vertical | across) & (filled ^ shape.board);
}

/// The lowest empty cell of each column.
template <class Set>
ARCADE_INLINE Set playable_cells(const Shape& shape, Set filled) {
    return (filled + shape.bottom) & shape.board;
}

/// In each column, the cells from the bottom to the lowest one of `set`. Where `set` has none,
/// the whole column and its spare bit.
template <class Set>
ARCADE_INLINE Set up_to_lowest(const Shape& shape, Set set) {
    const Set stopped = set | shape.spare;
    return stopped ^ (stopped - shape.bottom);
}

/// `set` where `condition` is empty, and nothing elsewhere.
template <class Set>
ARCADE_INLINE Set if_none(Set condition, Set set) {
    return condition == 0 ? set : Set{};
}

/// The moves after which the opponent, who has these `threats`, cannot win at once.
template <class Set>
ARCADE_INLINE Set safe_moves(const Shape& shape, Set filled, Set threats) {
    const Set playable = playable_cells(shape, filled);
    const Set blocks = playable & threats;
    const Set allowed = blocks | if_none(blocks, playable);
    return if_none(blocks & (blocks - 1), allowed & ~(threats >> 1));
}

}  // namespace arcade::connect::solver
