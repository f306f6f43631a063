#pragma once

#include <string_view>

#include "engine/connect/reasons/best_line.hpp"

// Which lesson a fault points to, by its id. The board is the one before the move.

namespace arcade::connect {

/// For a fault that no tactic explains: the opening, or later the mover's own long-term plan.
[[nodiscard]] std::string_view lesson_on_plans(const Board& board);

/// For a fault that lets that ending happen, or misses it.
[[nodiscard]] std::string_view lesson_on_ending(const Board& board, const Ending& ending);

}  // namespace arcade::connect
