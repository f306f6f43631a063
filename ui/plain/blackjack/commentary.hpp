#pragma once

#include <string>

#include "engine/blackjack/casino_game.hpp"

namespace arcade::plain {

/// The coach's view of the choice that the player has now, without a last line feed.
[[nodiscard]] std::string coaching(const blackjack::CasinoGame& game);

}  // namespace arcade::plain
