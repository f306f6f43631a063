#pragma once

#include <vector>

#include "engine/dice/game.hpp"
#include "engine/progress/trophy.hpp"

namespace arcade::dice {

[[nodiscard]] std::vector<Trophy> trophies_earned(const Game& game);

[[nodiscard]] TrophySet trophy_set();

}  // namespace arcade::dice
