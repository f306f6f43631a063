#pragma once

#include <string_view>

#include "engine/connect/study/exercise.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "engine/core/archive.hpp"

// A player's own mistakes, which come back as puzzles until they are solved at the first try.

namespace arcade::connect {

inline constexpr int mistakes_kept_from_a_game = 3;
/// Beyond this, a new one takes the place of the oldest.
inline constexpr int most_kept_mistakes = 100;

inline constexpr std::string_view no_own_mistakes =
    "None is waiting. Review a game, and your mistakes in it come here.";

/// Keeps the player's proved mistakes from a complete review: the tactical ones first, and then the
/// latest. One that was kept before is not kept again.
void keep_own_mistakes(const ReviewedGame& game, const Review& review, Preferences& preferences);

/// Those still to solve, the newest first.
[[nodiscard]] ExerciseSet own_mistakes(Preferences& preferences);

}  // namespace arcade::connect
