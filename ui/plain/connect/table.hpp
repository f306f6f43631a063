#pragma once

#include <functional>
#include <optional>

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/game.hpp"
#include "ui/plain/connect/board_text.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

struct ConnectStyle {
    Entry entry = Entry::column;
    /// "undo", "board", "hint" and "resign" are answers too, and a winning line is named.
    bool commands = false;
    std::optional<Animation> animation;
    std::function<Status()> may_use_solver = [] { return Status{}; };
    /// Takes a loss into the rating, and says what that did to it. Empty where none is kept.
    std::function<std::string(connect::Level)> forfeit;
};

connect::Level ask_level(Console& console, connect::Shape shape);

/// A game on that board, once the player has chosen the computer's level and who starts.
connect::Options ask_opponent(Console& console, connect::Shape shape);

/// The game's name, who plays whom, and the commands.
void introduce(Console& console, const connect::Game& game, Entry entry);

/// Plays a new or resumed game to its end.
void play(Console& console, Session<connect::Game>& session, connect::Computer& computer,
          const ConnectStyle& style);

/// The same as the arcade does it: introduced, and with the commands.
void play(Session<connect::Game>& session, const Services& services, connect::Computer& computer);

}  // namespace arcade::plain
