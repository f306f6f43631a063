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

/// Runs the answer if it is a command, or else gives it to `take`. If the controller's game is
/// closed, the dialogue ends.
[[nodiscard]] Status take_answer(Console& console, const control::Controller& controller,
                                 std::string_view answer, const Commands& commands,
                                 const std::function<Status(std::string_view)>& take);

/// Asks until an answer is taken, since that may change what is to be asked.
void take_turn(Console& console, const control::Controller& controller, const Question& question,
               const Commands& commands, const std::function<Status(std::string_view)>& take);

}  // namespace arcade::lines
