#pragma once

#include <optional>

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/game.hpp"
#include "ui/plain/connect/board_text.hpp"
#include "ui/plain/console.hpp"

namespace arcade::plain {

struct ConnectStyle {
    Entry entry = Entry::column;
    /// "undo" and "board" are answers too.
    bool commands = false;
    std::optional<Animation> animation;
};

/// A game on that board, once the player has chosen the computer's level and who starts.
connect::Options ask_opponent(Console& console, connect::Shape shape);

/// The game's name, who plays whom, and the commands.
void introduce(Console& console, const connect::Game& game, Entry entry);

/// Plays a new or resumed game to its end.
void play(Console& console, Session<connect::Game>& session, connect::Computer& computer,
          const ConnectStyle& style);

}  // namespace arcade::plain
