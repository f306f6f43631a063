#pragma once

#include <string>

#include "app/host/command/options.hpp"

namespace arcade::host {

/// Hosts the arcade, running `guest_program` for each guest, until a signal stops it.
void serve(const Options& options, const std::string& guest_program);

}  // namespace arcade::host
