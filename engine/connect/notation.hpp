#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/connect/board.hpp"
#include "engine/core/result.hpp"

namespace arcade::connect {

/// A column by its letter, in either case, or its number.
[[nodiscard]] Result<Column> parse_column(std::string_view text, Shape shape);

/// The same, if a piece can be dropped there.
[[nodiscard]] Result<Column> parse_open_column(std::string_view text, const Board& board);

/// A row's index from its number, which is 1 at the top.
[[nodiscard]] Result<int> parse_row(std::string_view text, Shape shape);

/// Whether the next piece in that column comes to rest in that cell. A refusal says where it would.
Status check_landing(const Board& board, Cell cell);

/// 1 for the bottom row.
[[nodiscard]] int height_of(Cell cell, Shape shape);

/// The column and the height: "d1" is the first disc in D.
[[nodiscard]] std::string cell_name(Cell cell, Shape shape);
[[nodiscard]] std::string cell_names(std::span<const Cell> cells, Shape shape,
                                     std::string_view separator = " ");

/// Then "12" is one move, and not two.
[[nodiscard]] constexpr bool has_two_digit_columns(Shape shape) {
    return shape.columns > 9;
}

/// The board after some moves, in any of the forms that docs/commands/connect-four.md lists:
/// "4453", "d d e c", "1. d1 d2 2. e1", a link, or "-" for none. A grid gets an order of moves.
[[nodiscard]] Result<Board> parse_position(std::string_view text, Shape shape);

/// The moves as one run: digits, or letters above nine columns; "-" for none.
[[nodiscard]] std::string format_position(const Board& board);

inline constexpr std::string_view link_host = "connect4.gamesolver.org";

/// The position on that site, which has only the standard board.
[[nodiscard]] std::optional<std::string> position_link(const Board& board);

/// "Connect Four", "Connect 5".
[[nodiscard]] std::string game_name(Shape shape);

}  // namespace arcade::connect
