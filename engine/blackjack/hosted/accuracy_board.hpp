#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/core/record.hpp"

// The leaders at the shared tables, who are ranked by how they play and not by what they win.

namespace arcade::blackjack {

inline constexpr int decisions_for_a_place = 50;

/// From a player's sums. It orders by accuracy to a tenth of a percent, and then by the number of
/// decisions. Nothing, until there are enough of those.
[[nodiscard]] std::optional<std::int64_t> accuracy_rank(const Tallies& sums);

/// "96.4% of 250".
[[nodiscard]] std::string describe_accuracy_rank(std::int64_t rank);

}  // namespace arcade::blackjack
