#include "engine/connect/solver/network.hpp"

namespace arcade::connect::solver {

constexpr std::array<WeightRow, feature_count> weights{{
#include "engine/connect/solver/weights.inc"
}};

}  // namespace arcade::connect::solver
