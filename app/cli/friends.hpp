#pragma once

#include "app/cli/menu_hosting.hpp"

namespace arcade::app {

/// The Friends item of an arcade that is not hosted, which hosts one.
[[nodiscard]] Activity friends(MenuHosting& hosting);

/// The full screen, which is closed for each visit to the lobby and then opened again.
ExitStatus play_and_host(Launch& launch, const terminal::Profile& profile, MenuHosting& hosting);

}  // namespace arcade::app
