#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/connect/study/exercise.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "engine/core/archive.hpp"

// A player's own mistakes, as keys of a Schedule. Each key holds all that its exercise needs.
namespace arcade::connect {

inline constexpr int mistakes_kept_from_a_game = 3;

/// The proved ones in a complete review that have most to teach. One whose reason shows no
/// threat could only be learnt by heart, and is left out.
[[nodiscard]] std::vector<std::string> mistake_keys(
    const ReviewedGame& game, const Review& review,
    const std::function<bool(const Reason&)>& is_within_reach);

/// Those that release 2 kept, and that were not solved there.
[[nodiscard]] std::vector<std::string> mistake_keys_of_release_2(Preferences& preferences);

/// Nothing for any other key.
[[nodiscard]] std::optional<Exercise> mistake_exercise(std::string_view key);

}  // namespace arcade::connect
