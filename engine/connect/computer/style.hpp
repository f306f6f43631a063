#pragma once

#include "engine/connect/computer/lookahead.hpp"
#include "engine/connect/level.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect {

/// How well a level attends to one move. Like people, the weak levels have lapses: they overlook
/// the lines in one direction, or answer without thinking ahead and so miss a double threat.
[[nodiscard]] Attention attention_of(Level level, Random& random);

}  // namespace arcade::connect
