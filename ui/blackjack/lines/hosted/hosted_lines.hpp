#pragma once

#include "ui/blackjack/control/hosted/hosted_casino.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::blackjack {

void shared_dialogue(hosted::Context& context, TableRoom room, const lines::Services& services);

/// Asks for the rules and the timers, and opens a table with them.
void opening_dialogue(hosted::Context& context, const lines::Services& services);

/// The cards of the round that the table has just settled, and what each player won or lost.
void tell_last_round(lines::Console& console, const AnyTable& table);

}  // namespace arcade::blackjack
