#pragma once

#include "engine/blackjack/rules.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// Asks how to play and bet, and reports what that wins under these rules.
void run_simulator(const Services& services, const blackjack::Rules& rules);

}  // namespace arcade::plain
