#pragma once

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade edge`: the expectation of a round of Blackjack.
[[nodiscard]] Command edge_command();

}  // namespace arcade::app
