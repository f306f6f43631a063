#pragma once

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/coach/advice.hpp"

// What a player at the casino table can know. It is all that the coach is ever told.

namespace arcade::blackjack {

/// The shoe, and during a round the hole card too.
[[nodiscard]] Composition unseen_in(const CasinoGame& game);

/// The active hand's decision, while the game is in its playing phase.
[[nodiscard]] Decision decision_in(const CasinoGame& game);

}  // namespace arcade::blackjack
