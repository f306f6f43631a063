#pragma once

#include <string>

#include "engine/blackjack/casino_game.hpp"

namespace arcade::plain {

/// A sentence on one of the last move's events, or nothing if it goes without saying.
[[nodiscard]] std::string narrate(const blackjack::Event& event, const blackjack::CasinoGame& game);

/// The coach's view of the choice that the player has now, without a last line feed.
[[nodiscard]] std::string coaching(const blackjack::CasinoGame& game);

}  // namespace arcade::plain
