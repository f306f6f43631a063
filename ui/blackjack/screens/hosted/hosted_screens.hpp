#pragma once

#include "ui/blackjack/control/hosted/hosted_casino.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::blackjack {

[[nodiscard]] kit::ScreenPtr shared_screen(TableRoom room, const kit::Services& services);

/// Asks for the rules and the timers, and opens a table with them.
[[nodiscard]] kit::ScreenPtr opening_screen(hosted::Context& context,
                                            const kit::Services& services);

}  // namespace arcade::blackjack
