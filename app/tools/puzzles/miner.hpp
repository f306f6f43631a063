#pragma once

#include <vector>

#include "engine/connect/tutor/puzzle.hpp"

namespace arcade::connect {

/// That many puzzles of each length, easiest first, each from its own game between computer
/// players who make human mistakes.
[[nodiscard]] std::vector<Puzzle> mine_puzzles(PuzzleGoal goal, int of_each_length);

}  // namespace arcade::connect
