#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/connect/computer/computer.hpp"
#include "ui/plain/services.hpp"

// What hints, review, analysis, lessons and puzzles share in line mode. They all speak of O and X,
// and of lettered columns.

namespace arcade::plain {

/// After an empty line: drawn, or with --words described.
void show_board(Console& console, const connect::Board& board);

/// "board", which gives it in words. The board outlives the question.
[[nodiscard]] Aside board_aside(const connect::Board& board);

/// Says why not, if the solver is refused just now.
[[nodiscard]] bool solver_is_open(const Services& services);

/// Who wins, every column's value, and the reason for a column: by default, a best one. The board
/// is not over.
[[nodiscard]] std::string hint_text(const connect::Board& board, connect::Computer& computer,
                                    std::optional<connect::Column> column = std::nullopt);

/// A column, by its letter or number, that can be played.
[[nodiscard]] Result<connect::Column> parse_open_column(std::string_view text,
                                                        const connect::Board& board);

/// The solver's view, with the reason for the column that was typed, if one was.
[[nodiscard]] Result<std::string> requested_hint(std::string_view column,
                                                 const connect::Board& board,
                                                 connect::Computer& computer);

/// Asks for a move in a puzzle or a lesson. "hint" gets the reply of `hint`, if there is one, and
/// "skip" gives nothing.
[[nodiscard]] std::optional<connect::Column> ask_solution(
    Console& console, const connect::Board& board, const std::function<connect::Column()>& hint);

}  // namespace arcade::plain
