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

    [[nodiscard]] bool accepts(Column column) const {
        return std::ranges::count(answers, column) > 0;
    }
};

/// A lesson, or a player's own mistakes, ready for a front end to set one after another.
struct ExerciseSet {
    std::string title;
    std::vector<Exercise> exercises;
    /// Saves the progress. `clean` is false after a wrong move or a hint.
    std::function<void(int index, bool clean)> on_solved;
};

/// The cells that a text names, as "d3", in its order.
[[nodiscard]] std::vector<Cell> cells_named_in(std::string_view text, Shape shape);

/// Columns as one run of letters, "BE", and back. Other characters are left out.
[[nodiscard]] std::string column_letters(const std::vector<Column>& columns);
[[nodiscard]] std::vector<Column> open_columns_named(std::string_view letters, const Board& board);

}  // namespace arcade::connect
