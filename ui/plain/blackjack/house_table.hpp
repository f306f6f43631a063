#pragma once

#include "engine/blackjack/house_game.hpp"
#include "ui/plain/console.hpp"

namespace arcade::plain {

/// Plays a new or resumed sitting to its end.
void play(Console& console, Session<blackjack::HouseGame>& session);

}  // namespace arcade::plain
