#pragma once

#include <string>
#include <vector>

#include "app/commands/command.hpp"

namespace arcade::host {

/// `arcade host`. It checks its options and hands over to the program arcade-host, so that solo
/// play loads none of the libraries that only a host needs. The kinds are those of the games.
[[nodiscard]] app::Command host_command(const std::vector<std::string>& kinds);

}  // namespace arcade::host
