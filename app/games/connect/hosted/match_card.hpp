#pragma once

#include "engine/hosted/hub.hpp"
#include "ui/lobby/card.hpp"

namespace arcade::connect {

/// A match as it stands, with its players and a small board.
[[nodiscard]] hosted::Card match_card(hosted::Hub& hub, GameId id);

}  // namespace arcade::connect
