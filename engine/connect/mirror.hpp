#pragma once

#include <tuple>

#include "engine/connect/board.hpp"

namespace arcade::connect {

[[nodiscard]] constexpr Column mirrored(Column column, Shape shape) {
    return {shape.columns - 1 - column.index};
}

[[nodiscard]] inline Board mirrored(const Board& board) {
    Board image(board.shape());
    for (const Column column : board.moves()) {
        std::ignore = image.drop(mirrored(column, board.shape()));
    }
    return image;
}

}  // namespace arcade::connect
