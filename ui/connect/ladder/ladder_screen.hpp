#pragma once

#include <functional>

#include "engine/connect/level.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/services.hpp"
#include "ui/plain/services.hpp"

namespace arcade::connect {

/// The ten opponents and the player's record against each. `game_against` opens a rated game.
[[nodiscard]] kit::ScreenPtr ladder_screen(const kit::Services& services,
                                           std::function<kit::ScreenPtr(Level)> game_against);

/// The same in line mode. It returns the opponent that was chosen.
[[nodiscard]] Level choose_rung(const plain::Services& services);

}  // namespace arcade::connect
