#pragma once

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade review`: the mistakes in each Connect Four game of a file, and their reasons.
[[nodiscard]] Command review_command();

}  // namespace arcade::app
