#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/board.hpp"
#include "engine/core/result.hpp"

namespace arcade::connect {

/// A column by its letter, in either case, or its number.
[[nodiscard]] Result<Column> parse_column(std::string_view text, Shape shape);

/// A row's index from its number, which is 1 at the top.
[[nodiscard]] Result<int> parse_row(std::string_view text, Shape shape);

/// Whether the next piece in that column comes to rest in that cell. A refusal says where it would.
Status check_landing(const Board& board, Cell cell);

/// The board after some moves: one run ("4453", "DDEC"), one move to a token ("d d e c",
/// "4,4,5,3"), or "-" for none. Above nine columns a number is always one move.
[[nodiscard]] Result<Board> parse_position(std::string_view text, Shape shape);

/// The same in two steps, for a line that holds more than a position. Words are parted by any
/// white space, commas, semicolons, bars, brackets or quotes; nothing between two commas is an
/// empty word.
[[nodiscard]] std::vector<std::string> position_words(std::string_view text);
[[nodiscard]] Result<Board> parse_position(std::span<const std::string> words, Shape shape);

/// The moves as one run: digits, or letters above nine columns; "-" for none.
[[nodiscard]] std::string format_position(const Board& board);

/// "Connect Four", "Connect 5".
[[nodiscard]] std::string game_name(Shape shape);

}  // namespace arcade::connect
