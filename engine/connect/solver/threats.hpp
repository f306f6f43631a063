#pragma once

#include "engine/connect/solver/lanes.hpp"
#include "engine/connect/solver/shape.hpp"

// Questions about sets of cells. `Set` may also be a vector of sets, which asks the same question
// of several positions at once.

namespace arcade::connect::solver {

/// The bits between neighbours along a row (`slope` 0) or a diagonal (1 or -1). A board too narrow
/// for such lines gets the vertical step, which finds nothing new and keeps shifts below 64.
ARCADE_INLINE constexpr int step_across(const auto& shape, int slope) {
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
    return (two_before & (after | (before << (2 * step)))) |
           (two_after & (before | (after >> (2 * step))));
}

/// The empty cells that would give `pieces` four in a row.
template <class Set>
ARCADE_INLINE Set threats_of(const auto& shape, Set pieces, Set filled) {
    const Set vertical = (pieces << 1) & (pieces << 2) & (pieces << 3);
    const Set across = completions_along(pieces, step_across(shape, -1)) |
                       completions_along(pieces, step_across(shape, 0)) |
                       completions_along(pieces, step_across(shape, 1));
    return (vertical | across) & (filled ^ shape.board);
}

/// The lowest empty cell of each column.
template <class Set>
ARCADE_INLINE Set playable_cells(const auto& shape, Set filled) {
    return (filled + shape.bottom) & shape.board;
}

/// In each column, the cells from the bottom to the lowest one of `set`. Where `set` has none,
/// the whole column and its spare bit.
template <class Set>
ARCADE_INLINE Set up_to_lowest(const auto& shape, Set set) {
    const Set stopped = set | shape.spare;
    return stopped ^ (stopped - shape.bottom);
}

/// The whole of each column that has a cell of `set`.
template <class Set>
ARCADE_INLINE Set whole_columns(const auto& shape, Set set) {
    const Set spare = ~up_to_lowest(shape, set) & shape.spare;
    return spare - (spare >> shape.rows);
}

/// The moves after which the opponent, who has these `threats`, cannot win at once.
template <class Set>
ARCADE_INLINE Set safe_moves(const auto& shape, Set filled, Set threats) {
    const Set playable = playable_cells(shape, filled);
    const Set blocks = playable & threats;
    const Set allowed = blocks | if_none(blocks, playable);
    return if_none(without_first(blocks), allowed & ~(threats >> 1));
}

/// Equal for a position and its mirror image. Adding the two sets loses nothing: within a column,
/// each height has its own range of sums.
template <class Set>
ARCADE_INLINE Set key_of(const Shape<Set>& shape, Set own, Set filled) {
    const Set key = own + filled;
    const Set mirrored = shape.mirror(key);
    return key < mirrored ? key : mirrored;
}

}  // namespace arcade::connect::solver
