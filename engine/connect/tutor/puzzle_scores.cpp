#include "engine/connect/tutor/puzzle_scores.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view standing_name = "connect4-puzzle-standing";

}  // namespace

void PuzzleScores::extend_streak(Day today) {
    if (!daily_solved(today)) {
        streak_length = streak(today) + 1;
        streak_day = today;
        best_streak = std::max(best_streak, streak_length);
    }
}

std::string PuzzleScores::note(Day today) const {
    if (daily_solved(today)) {
        return fmt::format("done, {}-day streak", streak(today));
    }
    return streak(today) > 0 ? fmt::format("keep a {}-day streak", streak(today)) : "new today";
}

PuzzleScores PuzzleScores::recall(Preferences& preferences) {
    const Fields fields = preferences.recall(standing_name);
    const auto number = [&](std::string_view name) {
        return std::clamp(parse_integer(lookup(fields, name)).value_or(0), 0, 1'000'000);
    };
    return {.rating = KeptRating::decode(fields),
            .daily_position = lookup(fields, "daily"),
            .daily_day = Day{number("daily-day")},
            .streak_day = Day{number("streak-day")},
            .streak_length = number("streak"),
            .best_streak = number("best-streak"),
            .rush_scores = decode_series(lookup(fields, "rushes")),
            .best_rush = number("best-rush")};
}

void PuzzleScores::remember(Preferences& preferences) const {
    preferences.remember(
        standing_name,
        overlaid(rating.encode(), {{"daily", daily_position},
                                   {"daily-day", std::to_string(static_cast<int>(daily_day))},
                                   {"streak-day", std::to_string(static_cast<int>(streak_day))},
                                   {"streak", std::to_string(streak_length)},
                                   {"best-streak", std::to_string(best_streak)},
                                   {"rushes", encode_series(rush_scores)},
                                   {"best-rush", std::to_string(best_rush)}}));
}

}  // namespace arcade::connect
