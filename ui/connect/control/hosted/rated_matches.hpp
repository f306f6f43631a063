#pragma once

#include <memory>

#include "engine/hosted/hub.hpp"
#include "ui/connect/control/solver_gate.hpp"

namespace arcade::connect {

/// A guest's, for the solver's gate. Both arguments outlive it.
[[nodiscard]] std::shared_ptr<RatedMatches> rated_matches_of(hosted::Hub& hub, Archive& archive);

}  // namespace arcade::connect
