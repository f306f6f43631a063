#pragma once

#include <vector>

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"
#include "engine/progress/trophy.hpp"

namespace arcade::blackjack {

/// By the round that the latest move ended, if it ended one.
[[nodiscard]] std::vector<Trophy> trophies_earned(const CasinoGame& game);
[[nodiscard]] std::vector<Trophy> trophies_earned(const HouseGame& game);

[[nodiscard]] TrophySet trophy_set();

}  // namespace arcade::blackjack
