#pragma once

#include "engine/progress/trophy.hpp"

namespace arcade::blackjack {

[[nodiscard]] TrophySet trophy_set();

}  // namespace arcade::blackjack
