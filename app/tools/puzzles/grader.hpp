#pragma once

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/tutor/puzzle.hpp"

namespace arcade::connect {

/// From how best play goes on. Of the puzzle's own theme, only the goal is read.
[[nodiscard]] PuzzleTheme theme_of(const Puzzle& puzzle, Computer& computer);

/// Lets every rung try the puzzle as a player would, and rates it as their opponent.
[[nodiscard]] int measure_difficulty(const Puzzle& puzzle, Computer& computer, Seed seed);

}  // namespace arcade::connect
