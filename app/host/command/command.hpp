#pragma once

#include "app/commands/command.hpp"

namespace arcade::host {

/// `arcade host`. It checks its options and hands over to the program arcade-host, so that solo
/// play loads none of the libraries that only a host needs.
[[nodiscard]] app::Command host_command();

}  // namespace arcade::host
