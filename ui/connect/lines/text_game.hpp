#pragma once

#include <optional>

#include "engine/connect/computer/computer.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/lines/console.hpp"

namespace arcade::connect {

/// The original text game. As it stands it is `connectfour`; `connectN` sets the rest.
struct TextGame {
    Shape shape;
    /// Adds "Play the Computer" to the menu.
    bool offers_computer = false;
    Seed seed{};
    std::optional<Animation> animation;
};

/// The menu and its games, which are not saved, until Quit.
void play_text_game(lines::Console& console, const TextGame& text_game, Computer& computer);

}  // namespace arcade::connect
