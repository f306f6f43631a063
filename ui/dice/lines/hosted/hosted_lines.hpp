#pragma once

#include "ui/dice/control/hosted_dice.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::dice {

void shared_dialogue(hosted::Context& context, TableRoom room, const lines::Services& services);

/// The bets on the roll that the table has just settled, the roll, and what each won or lost.
void tell_last_round(lines::Console& console, const AnyTable& table);

}  // namespace arcade::dice
