#pragma once

#include <string>

#include "engine/connect/solver/solver.hpp"

namespace arcade::connect {

/// The lines of assets/connect/defences.txt: the defences that leave O the most ways to go
/// wrong, and the best answer to each early move that does.
[[nodiscard]] std::string defence_lines(solver::Solver& solver);

}  // namespace arcade::connect
