#pragma once

#include <iosfwd>
#include <memory>

#include "app/commands/game_entry.hpp"
#include "app/store/store.hpp"

namespace arcade::app {

/// `arcade history`: a player's games, newest first.
[[nodiscard]] Command history_command(std::shared_ptr<const Games> games);

void print_history_json(std::ostream& out, const Catalogue& catalogue, store::Store& archive);

}  // namespace arcade::app
