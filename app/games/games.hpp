#pragma once

#include "app/commands/game_entry.hpp"
#include "app/games/connect_resources.hpp"

namespace arcade::app {

[[nodiscard]] GameEntry blackjack_entry();
[[nodiscard]] GameEntry connect_entry(const std::shared_ptr<connect::Computer>& computer);
[[nodiscard]] GameEntry dice_entry();

/// In the order of the home screen.
[[nodiscard]] inline Games all_games(
    const std::shared_ptr<connect::Computer>& computer = make_computer()) {
    return {blackjack_entry(), connect_entry(computer), dice_entry()};
}

}  // namespace arcade::app
