#pragma once

#include "engine/connect/tutor/review.hpp"
#include "tests/engine/connect/tutor/referee.hpp"

namespace arcade::connect {

/// Holds one judged move to the referee: its values, its grade, its kind of fault, each claim of
/// its text, and where each cell that it names can be seen. The oracle only proposes lines of best
/// play, whose every move the referee checks.
void check_turn(const Board& board, const Turn& turn, Referee& referee, Oracle& oracle);

}  // namespace arcade::connect
