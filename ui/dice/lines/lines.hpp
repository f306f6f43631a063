#pragma once

#include <optional>

#include "ui/dice/control/dice_controller.hpp"
#include "ui/lines/commands.hpp"
#include "ui/lines/services.hpp"

namespace arcade::dice {

/// The game's name and its odds.
void introduce(lines::Console& console, bool in_contest = false);

/// Asks for a bet and a call, and plays them. A bet of nothing cashes out.
void ask_wager(lines::Console& console, DiceController& controller,
               const lines::Commands& commands = {});

/// Plays a new game. The pool is asked for if it is not given.
void start_in_lines(const lines::Services& services, std::optional<Money> pool);

/// Plays a new or resumed game to its end.
void play_in_lines(Session<Game> session, const lines::Services& services);

/// Steps through a past game.
Status replay_in_lines(const Record& record, const lines::Services& services);

}  // namespace arcade::dice
