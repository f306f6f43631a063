#pragma once

#include <optional>

#include "engine/connect/computer/computer.hpp"
#include "ui/plain/connect/board_text.hpp"
#include "ui/plain/console.hpp"

namespace arcade::plain {

/// The original text game. As it stands it is `connectfour`; `connectN` sets the rest.
struct TextGame {
    connect::Shape shape;
    /// Adds "Play the Computer" to the menu.
    bool offers_computer = false;
    Seed seed{};
    std::optional<Animation> animation;
};

/// The menu and its games, which are not saved, until Quit.
void play(Console& console, const TextGame& text_game, connect::Computer& computer);

}  // namespace arcade::plain
