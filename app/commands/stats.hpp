#pragma once

#include "app/commands/command.hpp"

namespace arcade::app {

struct GameTitle {
    std::string kind;
    std::string title;
};

/// `arcade stats`: a player's record in every game.
[[nodiscard]] Command stats_command(std::vector<GameTitle> games);

}  // namespace arcade::app
