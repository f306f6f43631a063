#pragma once

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade advise`: the value of each way to play a Blackjack hand.
[[nodiscard]] Command advise_command();

}  // namespace arcade::app
