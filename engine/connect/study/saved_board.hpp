#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/connect/board.hpp"

namespace arcade::connect {

/// One word for the preferences: the line, the rows, the columns and the moves, as "4/6/7/4453".
[[nodiscard]] std::string encode_board(const Board& board);

/// Nothing for any other text.
[[nodiscard]] std::optional<Board> decode_board(std::string_view word);

}  // namespace arcade::connect
