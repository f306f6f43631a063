#pragma once

#include <string>
#include <string_view>

#include "app/commands/command.hpp"

namespace arcade::app {

/// One connection of a guest whom the host has let in, from its command to its end.
ExitStatus serve_guest(const std::string& host_folder, const std::string& player,
                       std::string_view command, const Streams& streams);

}  // namespace arcade::app
