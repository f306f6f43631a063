#pragma once

#include <string>

#include "engine/connect/game.hpp"
#include "engine/connect/side_names.hpp"

namespace arcade::connect {

/// The player's own name, the opponent's, or between two people who gave none the side's.
[[nodiscard]] std::string player_name(const Options& options, Side side,
                                      const std::string& own_name, const SideNames& sides = {});

}  // namespace arcade::connect
