#pragma once

#include "ui/control/services.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/settings.hpp"

namespace arcade::kit {

/// What the arcade lends to a screen. What it refers to outlives the screen.
struct Services : control::Services {
    const Settings& settings;
    /// It may be lowered once the terminal has answered.
    const Abilities& terminal = full_abilities;
};

}  // namespace arcade::kit
