#pragma once

#include "engine/connect/board.hpp"
#include "engine/core/session.hpp"

namespace arcade::connect {

/// A board's shape as it is saved, among the options of a game or the terms of a match.
[[nodiscard]] Fields encode_shape(Shape shape);
[[nodiscard]] Result<Shape> decode_shape(const Fields& fields);

}  // namespace arcade::connect
