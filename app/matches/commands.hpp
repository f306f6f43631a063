#pragma once

#include "app/commands/command.hpp"

// The commands in which programs play Connect Four.

namespace arcade::app {

[[nodiscard]] Command match_command();
[[nodiscard]] Command rate_command();

}  // namespace arcade::app
