#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/archive.hpp"
#include "engine/progress/kept_rating.hpp"

namespace arcade::connect {

/// A player's puzzle rating, daily streak and rush scores. The home screen shows it, so it is read
/// without the puzzles themselves.
struct PuzzleScores {
    KeptRating rating;
    /// The position that was set as the puzzle of `daily_day`.
    std::string daily_position;
    Day daily_day{};
    /// The last day whose puzzle was solved, and how many days in a row ended with it.
    Day streak_day{};
    int streak_length = 0;
    int best_streak = 0;
    std::vector<std::int64_t> rush_scores;
    int best_rush = 0;

    [[nodiscard]] bool daily_solved(Day today) const {
        return streak_length > 0 && streak_day >= today;
    }
    /// It lasts until a whole day has been missed.
    [[nodiscard]] int streak(Day today) const {
        return streak_day + 1 >= today ? streak_length : 0;
    }
    void extend_streak(Day today);

    /// For a menu: "new today", "3-day streak".
    [[nodiscard]] std::string note(Day today) const;

    [[nodiscard]] static PuzzleScores recall(Preferences& preferences);
    void remember(Preferences& preferences) const;
};

}  // namespace arcade::connect
