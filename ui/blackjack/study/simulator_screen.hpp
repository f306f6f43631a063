#pragma once

#include "engine/blackjack/simulator/simulation.hpp"
#include "ui/kit/services.hpp"

namespace arcade::blackjack {

/// The form that sets up a simulation, starting from these rules.
[[nodiscard]] kit::ScreenPtr simulator_screen(const kit::Services& services, const Rules& rules);

/// Runs it in the background, and shows its progress and then its result.
[[nodiscard]] kit::ScreenPtr simulation_screen(control::Worker& worker,
                                               const Simulation& simulation, double bankroll);

}  // namespace arcade::blackjack
