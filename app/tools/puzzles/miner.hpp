#pragma once

#include <vector>

#include "engine/connect/tutor/puzzle.hpp"

namespace arcade::connect {

/// Adds puzzles of that goal and length until there are `wanted`, each from its own game between
/// computer players who make human mistakes.
void mine_puzzles(std::vector<Puzzle>& puzzles, PuzzleGoal goal, int moves, int wanted);

}  // namespace arcade::connect
