#pragma once

#include <array>
#include <cstdint>

#include "engine/connect/solver/line_index.hpp"

namespace arcade::connect::solver {

/// A position inside the search. Its side to move cannot win at once.
template <class Set>
struct Node {
    Set own;
    Set filled;
    Set own_threats;
    Set their_threats;
    Set moves;  ///< Those that do not lose at once.
    LineCounts own_lines;
    LineCounts their_lines;
    int played;
    int last_cell = 0;  ///< Only a hint for ordering moves, so the root need not know it.

    [[nodiscard]] ARCADE_INLINE Set theirs() const { return own ^ filled; }
};

/// Where a search starts, and what it works out once for all the nodes below.
template <class Set>
class Root {
public:
    ARCADE_INLINE Root(const Shape<Set>& shape, Set own, Set filled)
        : lines_{LineIndex(shape, own, own ^ filled), LineIndex(shape, own ^ filled, own)},
          node_{.own = own,
                .filled = filled,
                .own_threats = threats_of(shape, own, filled),
                .their_threats = threats_of(shape, own ^ filled, filled),
                .own_lines = lines_[0].at_root(),
                .their_lines = lines_[1].at_root(),
                .played = count_of(filled)} {
        node_.moves = safe_moves(shape, filled, node_.their_threats);
    }

    [[nodiscard]] ARCADE_INLINE const Node<Set>& node() const { return node_; }

    [[nodiscard]] ARCADE_INLINE const LineIndex<Set>& own_lines(const Node<Set>& below) const {
        return lines_[(below.played ^ node_.played) & 1];
    }
    [[nodiscard]] ARCADE_INLINE const LineIndex<Set>& their_lines(const Node<Set>& below) const {
        return lines_[~(below.played ^ node_.played) & 1];
    }

private:
    std::array<LineIndex<Set>, 2> lines_;
    Node<Set> node_;
};

}  // namespace arcade::connect::solver
