#pragma once

#include <algorithm>

#include "engine/connect/solver/children.hpp"
#include "engine/connect/solver/plans.hpp"

// Most of the work on an exact score is showing that the loser can last a certain number of moves.
// That needs no search once one plan (see plan_table.hpp) stops every line that the attacker has.

namespace arcade::connect::solver {

/// The position after one of the defender's moves.
template <class Set>
class Defence {
public:
    ARCADE_INLINE Defence(const PlanTable& table, const LineIndex<Set>& index, Set empty,
                          Set threats, int moves_left)
        : index_(index),
          empty_(empty),
          securable_(empty_ & empty_ << 1),
          threats_(threats),
          moves_left_(moves_left),
          plans_(table) {}

    /// Whether the attacker can be kept from its lines, and from upright ones. Those with most
    /// pieces are the hardest to stop, so trying them first brings a failure sooner. The
    /// `pairable` ones have two playable cells.
    [[nodiscard]] ARCADE_INLINE bool holds(LineCounts lines, Lines pairable, Set attacker) {
        for (Lines rest = lines.open & ~pairable; rest != 0;) {
            const Lines next = first_of((rest & lines.many) != 0 ? rest & lines.many : rest);
            rest ^= next;
            if (!stop_with_plan(index_[index_of(next)])) {
                return false;
            }
        }
        for (Lines rest = lines.open & pairable; rest != 0; rest = without_first(rest)) {
            const Line& line = index_[index_of(rest)];
            if (!stop_with_plan(line) && !stop_with_pair(line, attacker, rest)) {
                return false;
            }
        }
        // An upright four is blocked as it grows, unless the block is a reserve's lowest cell.
        return plans_.keep_securing_none((atop_two(attacker | paired_) & ~paired_) << 2 & empty_);
    }

    /// The cells of the lines that holds() looked at.
    [[nodiscard]] ARCADE_INLINE Set cells_seen() const { return cells_seen_; }

private:
    using Line = typename LineIndex<Set>::Line;

    /// A line is stopped by securing one of its cells, or a threat of the defender's below one.
    ARCADE_INLINE bool stop_with_plan(const Line& line) {
        cells_seen_ |= line.cells;
        const int moves_needed =
            std::max(count_of(line.footing & empty_), 2 * count_of(line.cells & empty_) - 1);
        return moves_needed > moves_left_ ||
               plans_.keep_securing_any((line.cells | (line.footing & threats_)) & securable_);
    }

    /// Of two playable cells, the defender takes the one that the attacker leaves. It must be free
    /// to: neither may start a reserve, or give the attacker an upright three.
    ARCADE_INLINE bool stop_with_pair(const Line& line, Set attacker, Lines& rest) {
        const Set free = line.cells & empty_ & ~securable_ & ~paired_ & ~atop_two(attacker);
        const Set one = first_of(free);
        const Set other = first_of(free ^ one);
        if (other == 0) {
            return false;
        }
        paired_ |= one | other;
        const Lines with_both = index_.through(index_of(one)) & index_.through(index_of(other));
        rest &= ~with_both | first_of(rest);
        return plans_.keep_securing_none((one | other) << 1);
    }

    [[nodiscard]] ARCADE_INLINE Set atop_two(Set pieces) const {
        return pieces << 1 & pieces << 2 & empty_;
    }

    const LineIndex<Set>& index_;
    Set empty_;
    Set securable_;  ///< Only an answer from above is certain, so the cell below must be empty.
    Set threats_;
    Set paired_ = 0;
    Set cells_seen_ = 0;
    int moves_left_;
    Plans plans_;
};

/// Whether some move is sure to last until `slack` cells are empty. The table is for no more slack,
/// and the index has all of the attacker's lines.
template <class Set>
ARCADE_INLINE bool can_hold_out(const Shape<Set>& shape, const PlanTable& table,
                                const LineIndex<Set>& index, const Node<Set>& node,
                                const auto& children, int slack) {
    LineCounts playable;
    for (Set rest = playable_cells(shape, node.filled); rest != 0; rest = without_first(rest)) {
        playable = playable.extended(index.through(index_of(rest)));
    }
    const int moves_left = shape.cells - slack - node.played - 1;
    Set promising = node.moves;
    for (int move = 0; children.all() >> move != 0; ++move) {
        const Set piece = children.piece(move);
        const Set threats = children.threats(move);
        if (((promising & piece) | (threats & ~node.own_threats)) == 0) {
            continue;
        }
        const int cell = children.cell(move);
        Defence defence(table, index, shape.board & ~(node.filled | piece), threats, moves_left);
        if (defence.holds(node.their_lines.blocked(index.through(cell)),
                          playable.extended(index.through(cell + 1)).many, node.theirs())) {
            return true;
        }
        // Unless this move made them worse, the same lines defeat any other that leaves them alone.
        if ((defence.cells_seen() & piece << 1) == 0) {
            promising &= defence.cells_seen();
        }
    }
    return false;
}

}  // namespace arcade::connect::solver
