#pragma once

#include <vector>

#include "engine/connect/board.hpp"
#include "engine/connect/solver/shape.hpp"

namespace arcade::connect {

using solver::Cells;

/// A game on 7x6 that nobody has won, small enough to walk trees of them. A move is the cell that
/// it fills.
struct StandardPosition {
    static constexpr const solver::Shape<Cells>& shape = solver::standard_shape;

    /// The discs of the side to move.
    Cells own = 0;
    Cells filled = 0;

    /// The board is 7x6.
    [[nodiscard]] static StandardPosition of(const Board& board);

    [[nodiscard]] int move_count() const { return solver::count_of(filled); }
    [[nodiscard]] bool is_full() const { return filled == shape.board; }
    [[nodiscard]] Cells playable() const;
    /// Empty for a full column.
    [[nodiscard]] Cells landing(Column column) const {
        return playable() & shape.column(column.index);
    }
    [[nodiscard]] StandardPosition after(Cells move) const { return {own ^ filled, filled | move}; }

    [[nodiscard]] Cells threats() const;
    /// The moves after which the opponent cannot win at once.
    [[nodiscard]] Cells safe_moves() const;

    /// Equal for a position and its mirror image, and for no two others.
    [[nodiscard]] Cells key() const;
    [[nodiscard]] StandardPosition mirrored() const {
        return {shape.mirror(own), shape.mirror(filled)};
    }

    bool operator==(const StandardPosition&) const = default;
};

/// The moves that force a win in that many or fewer, or only those that win at once, if any does.
/// It looks at every reply, so it suits small numbers only.
[[nodiscard]] Cells wins_within(StandardPosition position, int moves);

[[nodiscard]] inline Column column_of(Cells move) {
    return {StandardPosition::shape.column_of(solver::index_of(move))};
}

/// From the left, and from the bottom of each column.
[[nodiscard]] std::vector<Cell> cells_in(Cells set);

}  // namespace arcade::connect
