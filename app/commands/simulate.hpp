#pragma once

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade simulate`: what a way of playing and betting wins over many rounds.
[[nodiscard]] Command simulate_command();

}  // namespace arcade::app
