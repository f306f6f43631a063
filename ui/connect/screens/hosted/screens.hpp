#pragma once

#include <string>

#include "engine/connect/hosted/match_room.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::connect {

[[nodiscard]] kit::ScreenPtr match_screen(MatchRoom room, hosted::Context& context,
                                          const ScreenServices& services);

/// Asks for the terms and challenges that guest. Without a name, it asks for that too.
[[nodiscard]] kit::ScreenPtr challenge_screen(hosted::Context& context, const std::string& opponent,
                                              const kit::Services& services);

}  // namespace arcade::connect
