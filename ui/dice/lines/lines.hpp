#pragma once

#include <optional>

#include "ui/dice/control/dice_controller.hpp"
#include "ui/plain/commands.hpp"
#include "ui/plain/services.hpp"

namespace arcade::dice {

/// The game's name and its odds.
void introduce(plain::Console& console);

/// Asks for a bet and a call, and plays them. A bet of nothing cashes out.
void ask_wager(plain::Console& console, DiceController& controller,
               const plain::Commands& commands = {});

/// Plays a new game. The pool is asked for if it is not given.
void start_in_lines(const plain::Services& services, std::optional<Money> pool);

/// Plays a new or resumed game to its end.
void play_in_lines(Session<Game> session, const plain::Services& services);

/// Steps through a past game.
Status replay_in_lines(const Record& record, const plain::Services& services);

}  // namespace arcade::dice
