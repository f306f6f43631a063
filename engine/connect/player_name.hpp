#pragma once

#include <string>

#include "engine/connect/game.hpp"

namespace arcade::connect {

/// The player's own name, the opponent's, or between two people who gave none "Player O".
[[nodiscard]] std::string player_name(const Options& options, Side side,
                                      const std::string& own_name);

}  // namespace arcade::connect
