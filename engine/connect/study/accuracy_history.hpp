#pragma once

#include <cstdint>
#include <vector>

#include "engine/connect/tutor/review_text.hpp"
#include "engine/core/archive.hpp"

// A player's accuracy from game to game. It takes the solver, so only reviewed games have one.

namespace arcade::connect {

/// Keeps it from a complete review, if the player had one side of a game from the empty board and
/// a choice that counted. A game that is reviewed again is not kept again.
void keep_accuracy(const ReviewedGame& game, const Review& review, Preferences& preferences);

/// Percentages, in the order in which the games were first reviewed.
[[nodiscard]] std::vector<std::int64_t> accuracy_history(Preferences& preferences);

}  // namespace arcade::connect
