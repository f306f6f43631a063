#pragma once

#include <chrono>
#include <functional>

#include "ui/control/services.hpp"
#include "ui/control/time.hpp"
#include "ui/lines/console.hpp"

namespace arcade::lines {

/// What the arcade lends to a dialogue. What it refers to outlives the dialogue.
struct Services : control::Services {
    Console& console;
    /// Boards are played by row and column, as with --entry row-column.
    bool by_row_and_column = false;
    /// The time, for a controller's `tick`.
    std::function<control::Millis()> now = [] {
        return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    };
    /// A person who came from the main menu is offered what follows a game. One who named the game
    /// as a command is done with it.
    bool from_menu = false;
};

}  // namespace arcade::lines
