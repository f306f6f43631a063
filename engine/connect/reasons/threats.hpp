#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/connect/board.hpp"

namespace arcade::connect {

/// An empty cell that would complete a line for one side.
struct Threat {
    Side side = Side::o;
    Cell cell;
    /// From end to end, the empty cell included.
    std::vector<Cell> line;
};

[[nodiscard]] constexpr Cell above(Cell cell) {
    return {cell.row - 1, cell.column};
}

[[nodiscard]] constexpr Cell below(Cell cell) {
    return {cell.row + 1, cell.column};
}

/// Nothing if the cell is taken or off the board.
[[nodiscard]] std::optional<Threat> threat_at(const Board& board, Cell cell, Side side);

/// O's and then X's, each from the left and from the bottom.
[[nodiscard]] std::vector<Threat> threats_of(const Board& board);

/// The side's threats that can be played now, from the left.
[[nodiscard]] std::vector<Threat> wins_in_one(const Board& board, Side side);

/// The cell that makes a threat dead: the opponent's threat just below it, or a cell anywhere below
/// that wins for both sides.
[[nodiscard]] std::optional<Cell> killer_of(const Board& board, const Threat& threat);

/// Nothing for a dead one.
[[nodiscard]] std::optional<Threat> live_threat_at(const Board& board, Cell cell, Side side);

/// Whether the side has a live threat there that cannot be played yet.
[[nodiscard]] bool has_waiting_threat(const Board& board, Cell cell, Side side);

/// Every way to win through a cell that the opponent has no disc in, each from end to end.
[[nodiscard]] std::vector<std::vector<Cell>> open_lines_through(const Board& board, Cell cell,
                                                                Side side);

/// The new live threats that the side would have with a disc in that open column, whoever is to
/// move. The lowest come first.
[[nodiscard]] std::vector<Threat> threats_made_by(const Board& board, Column column, Side side);

/// Rows count from 1 at the bottom.
[[nodiscard]] bool is_odd(Cell cell, Shape shape);

/// "O d3, odd", or "X d4, even, dead above d3".
[[nodiscard]] std::string describe(const Board& board, const Threat& threat);

}  // namespace arcade::connect
