#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/board.hpp"

namespace arcade::connect {

/// A position in which the player is to find one move.
struct Exercise {
    Board board;
    std::string task;
    /// Any of them is right.
    std::vector<Column> answers;
    /// For after a right move. Without one, the move's Reason serves.
    std::string explanation;
    /// For after a wrong move, before its Reason.
    std::string objection;
    /// Its name in the player's Schedule. Without one, an answer is not kept.
    std::string key;

    [[nodiscard]] bool accepts(Column column) const {
        return std::ranges::count(answers, column) > 0;
    }
};

/// The same problem the other way round, so that it is the idea that is remembered and not the
/// column. Its texts name no column by its letter, except in the explanation, which is dropped.
[[nodiscard]] Exercise mirrored(const Exercise& exercise);

/// A lesson, some practice or a test, ready for a front end to set one after another.
struct ExerciseSet {
    /// What follows a wrong move or a hint.
    enum class AfterMiss { go_on, ask_again_at_the_end, end };

    std::string title;
    std::vector<Exercise> exercises;
    AfterMiss after_miss = AfterMiss::go_on;
    /// Optional. It is told how many were answered without a miss, and may have something to say.
    std::function<std::string(int right)> on_end;
};

/// The cells that a text names, as "d3", in its order.
[[nodiscard]] std::vector<Cell> cells_named_in(std::string_view text, Shape shape);

/// Columns as one run of letters, "BE", and back. Other characters are left out.
[[nodiscard]] std::string column_letters(const std::vector<Column>& columns);
[[nodiscard]] std::vector<Column> open_columns_named(std::string_view letters, const Board& board);

}  // namespace arcade::connect
