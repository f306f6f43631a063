#pragma once

#include <optional>
#include <stop_token>

#include "engine/connect/board.hpp"
#include "engine/connect/computer/forecast.hpp"
#include "engine/connect/computer/habit.hpp"
#include "engine/connect/computer/line_tally.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect {

inline constexpr int any_depth = most_rows * most_columns;

/// How much of a position a player takes in.
struct SearchSettings {
    /// Moves looked ahead, not counting forced replies. At 0 it goes by first impressions.
    int depth = 1;
    /// The positions that it may visit on 7x6. Where each costs more, it visits fewer.
    int nodes = 0;
    /// The most by which a move's estimate is raised at random, for variety.
    int noise = 0;
    Habit habit;
    /// How much the opponent's prospects weigh, as a percentage of its own.
    int caution = 100;
    SeenDirections directions;
};

/// What a search saw, for the side to move.
struct SearchResult {
    Column best;
    /// Positive when it stands well; a threat that may decide the game is worth about 50.
    int estimate = 0;
    /// A win or loss that cannot be escaped, though a quicker one may have been missed.
    std::optional<Forecast> forced;
};

/// A depth-limited search of a board of any shape that is not over; nothing if stopped. However
/// poor the settings, it never misses a win in one.
[[nodiscard]] std::optional<SearchResult> look_ahead(const Board& board,
                                                     const SearchSettings& settings, Random& random,
                                                     const std::stop_token& stop);

}  // namespace arcade::connect
