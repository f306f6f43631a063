#pragma once

#include "ui/control/services.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/settings.hpp"

namespace arcade::kit {

/// What the arcade lends to a screen. What it refers to outlives the screen.
struct Services : control::Services {
    const Settings& settings;
};

}  // namespace arcade::kit
