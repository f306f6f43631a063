#pragma once

#include "ui/home/lobby.hpp"

namespace arcade::home {

[[nodiscard]] kit::ScreenPtr home_screen(const Lobby& lobby);
[[nodiscard]] kit::ScreenPtr history_screen(const Lobby& lobby);
[[nodiscard]] kit::ScreenPtr statistics_screen(const Lobby& lobby);
[[nodiscard]] kit::ScreenPtr settings_screen(const Lobby& lobby);

}  // namespace arcade::home
