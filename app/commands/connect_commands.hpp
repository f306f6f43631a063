#pragma once

#include "app/commands/command.hpp"

// The commands that read Connect Four positions.

namespace arcade::app {

[[nodiscard]] Command move_command();
[[nodiscard]] Command solve_command();
[[nodiscard]] Command review_command();

}  // namespace arcade::app
