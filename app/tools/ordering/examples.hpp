#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/connect/solver/position.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect::solver {

/// A position that reaches its target, and what the search pays for trying each column first.
struct Example {
    Cells own;
    Cells filled;
    std::int32_t target;
    /// The nodes that settle the move: negative if it falls short of the target or takes too long,
    /// and 0 if it is not a safe move.
    std::array<std::int32_t, standard_shape.columns> nodes;
};

/// Examples like the positions on which the search spends its time, from openings to endgames.
/// Finding and measuring them takes about `budget` nodes.
[[nodiscard]] std::vector<Example> gather_examples(std::uint64_t budget, Random& random);

}  // namespace arcade::connect::solver
