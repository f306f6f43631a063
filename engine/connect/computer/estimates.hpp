#pragma once

#include <map>
#include <optional>
#include <stop_token>

#include "engine/connect/board.hpp"

// What the learned network makes of a board that the solver may not reach. None of it is proved.

namespace arcade::connect {

/// For each open column, the chance that the side to move wins by playing there. It is a
/// percentage from 1 to 99, with a tie as half a win.
using Chances = std::map<Column, int>;

inline constexpr int even_chance = 50;

/// Whether the network serves this shape: four in a row up to 10x10, unless it is always solved.
[[nodiscard]] bool has_estimates(Shape shape);

/// A search's value of playing an open column, as the log of the odds in 256ths. The board is one
/// of four in a row up to 10x10. Its mirror image gets the same. Nothing if it is stopped.
[[nodiscard]] std::optional<int> estimated_value(const Board& board, Column column, int nodes,
                                                 const std::stop_token& stop);

/// The chance of one open column, on such a board. Nothing if it is stopped.
[[nodiscard]] std::optional<int> estimated_chance(const Board& board, Column column,
                                                  const std::stop_token& stop);

/// None for a shape without estimates. If it is stopped, they may be incomplete.
[[nodiscard]] Chances estimated_chances(const Board& board, const std::stop_token& stop);

}  // namespace arcade::connect
