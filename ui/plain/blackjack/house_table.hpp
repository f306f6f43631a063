#pragma once

#include "engine/blackjack/house_game.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// Plays a new or resumed sitting to its end.
void play(const Services& services, Session<blackjack::HouseGame>& session);

}  // namespace arcade::plain
