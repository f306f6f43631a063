#pragma once

#include <vector>

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade` alone.
[[nodiscard]] Command home_command();

/// `arcade GAME`, for each game in the catalogue.
[[nodiscard]] std::vector<Command> game_commands();

}  // namespace arcade::app
