#pragma once

#include <cstdint>
#include <optional>

#include "engine/connect/solver/position.hpp"

namespace arcade::connect::solver {

struct EndgameResult {
    std::optional<int> score;
    std::uint64_t nodes = 0;
};

/// Near the end of a game, preparing the full search and fetching from its table take longer than
/// trying the moves. This does only that, and has no score for other positions, or once it has
/// used the nodes. The side to move has a safe move, and cannot win at once.
[[nodiscard]] EndgameResult solve_endgame(const Position& position, std::uint64_t most_nodes);

}  // namespace arcade::connect::solver
