#pragma once

#include "engine/blackjack/casino_game.hpp"
#include "ui/plain/console.hpp"

namespace arcade::plain {

/// The table's rules, and how to ask the coach.
void introduce_casino(Console& console, const blackjack::Rules& rules);

/// Plays a new or resumed sitting to its end.
void play(Console& console, Session<blackjack::CasinoGame>& session);

}  // namespace arcade::plain
