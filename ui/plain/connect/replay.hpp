#pragma once

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/game.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// A game from the history: its moves and how it stands, and then any move that is asked for.
void replay_game(const connect::Game& game, const Services& services, connect::Computer& computer);

}  // namespace arcade::plain
