#pragma once

#include <optional>
#include <span>

#include "engine/core/archive.hpp"

namespace arcade::store {

/// Counts what one game has added since `before`, which is nothing if it had no moves then.
/// `trail` holds its results after each of the new moves, which is what gives the streaks.
void add_progress(Totals& totals, const std::optional<Summary>& before, const Summary& after,
                  std::span<const Results> trail);

}  // namespace arcade::store
