#pragma once

#include <iosfwd>

#include "app/host/command/options.hpp"

namespace arcade::host {

/// Every action of `arcade host` but hosting. All but `restore` work while a host is running.
void administer(const Options& options, std::ostream& out);

}  // namespace arcade::host
