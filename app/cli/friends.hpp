#pragma once

#include "ui/catalogue/game_description.hpp"

namespace arcade::app {

/// The Friends item of an arcade that is not hosted, which says how to host one or join one.
[[nodiscard]] Activity how_to_play_friends();

}  // namespace arcade::app
