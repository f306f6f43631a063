#pragma once

#include <iosfwd>

#include "app/host/command/options.hpp"

namespace arcade::host {

/// `arcade host code`, `guests`, `ban`, `unban` and `ticket`, whether or not a host is running.
void administer(const Options& options, std::ostream& out);

}  // namespace arcade::host
