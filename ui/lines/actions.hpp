#pragma once

#include <functional>
#include <string_view>

#include "ui/control/controller.hpp"
#include "ui/lines/commands.hpp"

// A controller's actions and events in line mode.

namespace arcade::lines {

/// Runs the action, after asking if it must be confirmed, and says any refusal.
void perform(Console& console, const control::Action& action, std::string_view text = {});

/// Those that have a word.
[[nodiscard]] Commands commands_of(Console& console, const control::Actions& actions);

/// Says what has happened since the last call.
void say_events(Console& console, control::Controller& controller);

/// Lets the controller take its next step, and offers to try again if that is refused. If its game
/// is closed, the dialogue ends.
void advance(Console& console, control::Controller& controller);

/// Asks until `take` accepts an answer or one of the commands has run, since either may change
/// what is to be asked. If the controller's game is closed, the dialogue ends.
void take_turn(Console& console, const control::Controller& controller, const Question& question,
               const Commands& commands, const std::function<Status(std::string_view)>& take);

}  // namespace arcade::lines
