#pragma once

#include "engine/connect/computer/lookahead.hpp"
#include "engine/connect/level.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect {

/// How well a level attends to one move. Like people, the weak levels have lapses: they overlook
/// the lines in one direction, or answer without thinking ahead and so miss a double threat.
[[nodiscard]] SearchSettings search_settings(Level level, Random& random);

/// Whether the level asks the solver for this move before it tries its own search.
[[nodiscard]] bool uses_solver(Level level, const Board& board);

}  // namespace arcade::connect
