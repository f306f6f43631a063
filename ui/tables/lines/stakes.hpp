#pragma once

#include "engine/core/money.hpp"
#include "ui/lines/actions.hpp"

// What the card and dice tables have in common in line mode.

namespace arcade::lines {

[[nodiscard]] Question pool_question();
[[nodiscard]] Question bet_question();
[[nodiscard]] std::string what_a_bet_of_0_does(bool in_contest);

void show_pool(Console& console, Money pool);

/// Shows what is left, and says goodbye.
void say_goodbye(Console& console, Money pool);

/// Asks until `take` accepts an answer, running any commands meanwhile. If the controller's game is
/// closed, the dialogue ends.
void ask_until_taken(Console& console, const control::Controller& controller,
                     const Question& question, const Commands& commands,
                     const std::function<Status(std::string_view)>& take);

}  // namespace arcade::lines
