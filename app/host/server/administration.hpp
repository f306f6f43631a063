#pragma once

#include <iosfwd>

#include "app/host/command/options.hpp"

namespace arcade::host {

/// Every action of `arcade host` but hosting. `restore` needs the host stopped, and `say` needs it
/// running.
void administer(const Options& options, std::ostream& out);

}  // namespace arcade::host
