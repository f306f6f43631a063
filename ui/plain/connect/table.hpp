#pragma once

#include <chrono>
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
    /// Each of these, if it is given, adds a command. `restart` is called once the game has ended.
    std::function<void(const connect::Board&)> analyse;
    std::function<void()> restart;
    /// For a game with clocks.
    std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
};

/// The game's name, who plays whom, and the commands.
void introduce(Console& console, const connect::Game& game, Entry entry);

/// Plays a new or resumed game to its end.
void play(Console& console, Session<connect::Game>& session, connect::Computer& computer,
          const ConnectStyle& style);

/// The same as the arcade does it: introduced, and with the commands. A restart puts the new
/// game in `session`.
void play(Session<connect::Game>& session, const Services& services, connect::Computer& computer);

}  // namespace arcade::plain
