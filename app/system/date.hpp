#pragma once

#include "engine/progress/kept_rating.hpp"

namespace arcade::app {

/// By the local calendar, so that a day's practice and its puzzle change at the player's midnight.
[[nodiscard]] Day today();

}  // namespace arcade::app
