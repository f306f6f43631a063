#pragma once

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade stats`: a player's record in every game.
[[nodiscard]] Command stats_command();

}  // namespace arcade::app
