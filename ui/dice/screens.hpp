#pragma once

#include "engine/core/session.hpp"
#include "engine/dice/game.hpp"
#include "ui/kit/cabinet.hpp"

namespace arcade::dice {

inline constexpr const char* title = "Over/Under 7";

[[nodiscard]] kit::Cabinet cabinet(kit::Services services);
[[nodiscard]] kit::ScreenPtr set_up_screen(kit::Services services);
[[nodiscard]] kit::ScreenPtr play_screen(Session<Game> session, kit::Services services);
[[nodiscard]] kit::ScreenPtr new_game(const Options& options, kit::Services services);

}  // namespace arcade::dice
