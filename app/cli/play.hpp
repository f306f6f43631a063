#pragma once

#include <memory>
#include <vector>

#include "app/commands/game_entry.hpp"

namespace arcade::app {

/// The commands keep it alive.
using SharedCatalogue = std::shared_ptr<const Games>;

/// `arcade` alone.
[[nodiscard]] Command home_command(const SharedCatalogue& games);

/// `arcade GAME`, for each game in the catalogue.
[[nodiscard]] std::vector<Command> game_commands(const SharedCatalogue& games);

}  // namespace arcade::app
