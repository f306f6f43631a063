#include "engine/connect/study/saved_board.hpp"

#include <vector>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

std::string encode_board(const Board& board) {
    const Shape shape = board.shape();
    return fmt::format("{}/{}/{}/{}", shape.connect, shape.rows, shape.columns,
                       format_position(board));
}

std::optional<Board> decode_board(std::string_view word) {
    const std::vector<std::string_view> parts = split(word, "/");
    if (parts.size() != 4) {
        return std::nullopt;
    }
    const auto number = [&](std::size_t index) { return parse_integer(parts[index]).value_or(0); };
    const Shape shape{number(0), number(1), number(2)};
    if (!check_shape(shape)) {
        return std::nullopt;
    }
    const Result<Board> board = parse_position(parts.back(), shape);
    return board ? std::optional(*board) : std::nullopt;
}

}  // namespace arcade::connect
