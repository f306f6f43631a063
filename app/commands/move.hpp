#pragma once

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade move`: a computer player's move in each position.
[[nodiscard]] Command move_command();

}  // namespace arcade::app
