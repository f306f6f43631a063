#pragma once

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade solve`: the exact score of each Connect Four position.
[[nodiscard]] Command solve_command();

}  // namespace arcade::app
