#pragma once

#include "engine/connect/solver/plans.hpp"
#include "engine/connect/solver/standard_lines.hpp"

// Most of the work on an exact score is showing that the loser can last a certain number of moves.
// That needs no search once one plan (see plans.hpp) stops every line that the attacker has left.

namespace arcade::connect::solver {

/// A target above 0 asks for a win by some move, and its side attacks; any other asks to prevent
/// one. The slack is how many cells are empty after that move, and is the same at every node.
ARCADE_INLINE int slack_of(const Node& node, int target) {
    const int side_to_move = node.played & 1;
    return target <= 0 ? side_to_move - 2 * target : 2 * target - 1 - side_to_move;
}

/// The position after one of the defender's moves.
class Defence {
public:
    ARCADE_INLINE Defence(const PlanTable& table, Cells filled, Cells threats, int moves_left)
        : empty_(standard_shape.board & ~filled),
          securable_(empty_ & empty_ << 1),
          threats_(threats),
          moves_left_(moves_left),
          plans_(table) {}

    /// Whether the attacker can be kept from all these lines, and from upright ones. The `urgent`
    /// ones are the hardest to stop, so trying them first brings a failure sooner.
    [[nodiscard]] ARCADE_INLINE bool holds(Lines lines, Lines urgent, Cells attacker) {
        const LineCounts playable(empty_ & ~securable_);
        const Lines pairable = lines & playable.any & ~playable.one;
        for (Lines rest = lines & ~pairable; rest != 0;) {
            const Lines next = first_of((rest & urgent) != 0 ? rest & urgent : rest);
            rest ^= next;
            if (!stop_with_plan(line_cells[std::countr_zero(next)])) {
                return false;
            }
        }
        for (Lines rest = pairable; rest != 0; rest = without_first(rest)) {
            const LineCells& line = line_cells[std::countr_zero(rest)];
            if (!stop_with_plan(line) && !stop_with_pair(line, attacker, rest)) {
                return false;
            }
        }
        // An upright four is blocked as it grows, unless the block is a reserve's lowest cell.
        return plans_.keep_securing_none((atop_two(attacker | paired_) & ~paired_) << 2 & empty_);
    }

    /// The cells of the lines that holds() looked at.
    [[nodiscard]] ARCADE_INLINE Cells cells_seen() const { return cells_seen_; }

private:
    /// A line is stopped by securing one of its cells, or a threat of the defender's below one.
    ARCADE_INLINE bool stop_with_plan(const LineCells& line) {
        cells_seen_ |= line.own;
        const int moves_needed = std::max(std::popcount(line.footing & empty_),
                                          2 * std::popcount(line.own & empty_) - 1);
        return moves_needed > moves_left_ ||
               plans_.keep_securing_any((line.own | (line.footing & threats_)) & securable_);
    }

    /// Of two playable cells, the defender takes the one that the attacker leaves. It must be free
    /// to: neither may start a reserve, or give the attacker an upright three.
    ARCADE_INLINE bool stop_with_pair(const LineCells& line, Cells attacker, Lines& rest) {
        const Cells free = line.own & empty_ & ~securable_ & ~paired_ & ~atop_two(attacker);
        const Cells one = first_of(free);
        const Cells other = first_of(free ^ one);
        if (other == 0) {
            return false;
        }
        paired_ |= one | other;
        const Lines with_both =
            lines_through[std::countr_zero(one)] & lines_through[std::countr_zero(other)];
        rest &= ~with_both | first_of(rest);
        return plans_.keep_securing_none((one | other) << 1);
    }

    [[nodiscard]] ARCADE_INLINE Cells atop_two(Cells pieces) const {
        return pieces << 1 & pieces << 2 & empty_;
    }

    Cells empty_;
    Cells securable_;  ///< Only an answer from above is certain, so the cell below must be empty.
    Cells threats_;
    Cells paired_ = 0;
    Cells cells_seen_ = 0;
    int moves_left_;
    Plans plans_;
};

/// Whether some move is sure to reach the target, on the standard board. `table` is for its slack.
ARCADE_INLINE bool can_hold_out(const PlanTable& table, const Node& node,
                                const Children<8>& children, int target) {
    const int moves_left = standard_shape.cells - slack_of(node, target) - node.played - 1;
    const Lines lines = all_lines & ~LineCounts(node.own).any;
    const LineCounts attacker(node.theirs());
    const Lines urgent = attacker.any & ~attacker.one;
    for (Cells rest = node.moves; rest != 0;) {
        const Cells move = first_of(rest);
        const int cell = std::countr_zero(rest);
        Defence defence(table, node.filled | move, children.threats(standard_shape.column_of(rest)),
                        moves_left);
        if (defence.holds(lines & ~lines_through[cell], urgent, node.theirs())) {
            return true;
        }
        rest ^= move;
        // Unless this move made them worse, the same lines defeat any other that leaves them alone.
        if ((defence.cells_seen() & move << 1) == 0) {
            rest &= defence.cells_seen() | children.threatening();
        }
    }
    return false;
}

}  // namespace arcade::connect::solver
