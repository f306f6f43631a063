#pragma once

#include "engine/connect/computer/computer.hpp"

namespace arcade::connect {

/// Sets the estimated chances of so many moves on each of several boards beside the solver's
/// results. The network was trained on none of these games, and never on 7x6.
void check_calibration(Computer& computer, int moves, Seed seed);

/// For each first disc: its worth under the swap rule, and what the opener takes in so many quick
/// games of the network against itself.
void check_swaps(Computer& computer, int games);

}  // namespace arcade::connect
