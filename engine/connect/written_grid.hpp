#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/connect/grid.hpp"

namespace arcade::connect {

/// A grid as a data set writes it, and what may follow it.
struct WrittenGrid {
    Grid grid;
    /// From `win`, `draw` or `loss`: 1, 0 or -1, for the opener.
    std::optional<int> outcome;
    /// Whatever else follows the cells, such as a score.
    std::string rest;
};

/// Reads the UCI data set's form, which is x, o and b up each column from the left, or Kaggle's,
/// which is 0, 1 and 2 or -1 along each row from the top. Nothing for any other text.
[[nodiscard]] std::optional<WrittenGrid> read_grid(std::string_view text, Shape shape);

/// The game that reaches it, if nothing but an outcome follows the cells.
[[nodiscard]] Result<Board> game_reaching(const WrittenGrid& written);

/// For text that looks like a grid, but is not one that can be read.
[[nodiscard]] Error grid_refusal(Shape shape);

}  // namespace arcade::connect
