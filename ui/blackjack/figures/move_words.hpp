#pragma once

#include <string>

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"

namespace arcade::blackjack {

/// For a replay: "You hit."
[[nodiscard]] std::string in_words(HouseMove move);
[[nodiscard]] std::string in_words(const CasinoMove& move);

}  // namespace arcade::blackjack
