#pragma once

#include <memory>
#include <vector>

#include "app/commands/command.hpp"

namespace arcade::app {

struct GameEntry;

/// The commands keep it alive.
using SharedCatalogue = std::shared_ptr<const std::vector<GameEntry>>;

/// `arcade` alone.
[[nodiscard]] Command home_command(const SharedCatalogue& games);

/// `arcade GAME`, for each game in the catalogue.
[[nodiscard]] std::vector<Command> game_commands(const SharedCatalogue& games);

}  // namespace arcade::app
