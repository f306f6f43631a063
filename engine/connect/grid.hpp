#pragma once

#include <optional>
#include <vector>

#include "engine/connect/board.hpp"
#include "engine/core/result.hpp"

namespace arcade::connect {

/// What is in each cell, without the order in which it was played.
struct Grid {
    Shape shape;
    /// Along each row, from the top.
    std::vector<std::optional<Side>> cells;

    /// Empty for a cell off the board too.
    [[nodiscard]] std::optional<Side> at(Cell cell) const;
};

/// A game that ends on that grid, or why none could. A grid always gives the same game.
[[nodiscard]] Result<Board> game_reaching(const Grid& grid);

}  // namespace arcade::connect
