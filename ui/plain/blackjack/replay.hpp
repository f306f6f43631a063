#pragma once

#include "ui/plain/services.hpp"

namespace arcade::plain {

/// Steps through a past game at either table.
Status replay_sitting(const Record& record, const Services& services);

/// Goes through a casino sitting's mistakes one by one.
Status review_sitting(const Record& record, const Services& services);

}  // namespace arcade::plain
