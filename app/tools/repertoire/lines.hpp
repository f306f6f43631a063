#pragma once

#include <string>

#include "app/tools/repertoire/proof_graph.hpp"
#include "engine/connect/computer/computer.hpp"

namespace arcade::connect {

/// The lines of assets/connect/repertoire.txt: the moves, each with how likely its replies are.
[[nodiscard]] std::string repertoire_lines(const ChosenMoves& moves, Computer& computer);

}  // namespace arcade::connect
