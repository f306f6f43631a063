#pragma once

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade chart`: basic strategy for any rules.
[[nodiscard]] Command chart_command();

}  // namespace arcade::app
