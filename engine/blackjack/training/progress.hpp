#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/archive.hpp"

namespace arcade::blackjack {

enum class Exercise { chart, countdown, true_count, indices, table_count };

/// "Chart drill", "Deck countdown".
[[nodiscard]] std::string_view title_of(Exercise exercise);

/// Keeps an answer among the exercise's latest.
void record_answer(Preferences& preferences, Exercise exercise, bool right);

/// Keeps a countdown's answer, and its time if it was right.
void record_countdown(Preferences& preferences, bool right, std::int64_t milliseconds);

/// "28.4 s".
[[nodiscard]] std::string in_seconds(std::int64_t milliseconds);

/// How one exercise has gone.
struct Progress {
    std::string title;
    /// "34 of 40 right."
    std::string summary;
    /// What the series measures: "% right in each ten".
    std::string measure;
    /// The oldest first.
    std::vector<std::int64_t> series;
    /// The top of its scale.
    std::int64_t scale = 100;
};

/// Of the exercises that have been tried.
[[nodiscard]] std::vector<Progress> progress_in(Preferences& preferences);

}  // namespace arcade::blackjack
