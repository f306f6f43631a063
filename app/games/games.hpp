#pragma once

#include "app/commands/game_entry.hpp"

namespace arcade::app {

[[nodiscard]] GameEntry blackjack_entry();
[[nodiscard]] GameEntry connect_entry();
[[nodiscard]] GameEntry dice_entry();

/// In the order of the home screen.
[[nodiscard]] inline Games all_games() {
    return {blackjack_entry(), connect_entry(), dice_entry()};
}

}  // namespace arcade::app
