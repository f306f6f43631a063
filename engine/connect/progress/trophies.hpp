#pragma once

#include <string_view>
#include <vector>

#include "engine/connect/game.hpp"
#include "engine/connect/tutor/puzzle_trainer.hpp"
#include "engine/progress/trophy.hpp"

namespace arcade::connect {

[[nodiscard]] std::vector<Trophy> trophies_earned(const Game& game);
[[nodiscard]] std::vector<Trophy> trophies_earned(const PuzzleTrainer& trainer);

/// The text of the puzzle file outlives the set.
[[nodiscard]] TrophySet trophy_set(std::string_view puzzle_file);

}  // namespace arcade::connect
