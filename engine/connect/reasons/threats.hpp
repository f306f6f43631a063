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

/// Nothing if the cell is taken or off the board.
[[nodiscard]] std::optional<Threat> threat_at(const Board& board, Cell cell, Side side);

/// O's and then X's, each from the left and from the bottom.
[[nodiscard]] std::vector<Threat> threats_of(const Board& board);

/// The side's threats that can be played now, from the left.
[[nodiscard]] std::vector<Threat> wins_in_one(const Board& board, Side side);

/// The cell that makes a threat dead: the opponent's threat just below it, or a cell anywhere below
/// that wins for both sides.
[[nodiscard]] std::optional<Cell> killer_of(const Board& board, const Threat& threat);

/// Rows count from 1 at the bottom.
[[nodiscard]] bool is_odd(Cell cell, Shape shape);

/// "O d3, odd", or "X d4, even, dead above d3".
[[nodiscard]] std::string describe(const Board& board, const Threat& threat);

}  // namespace arcade::connect
