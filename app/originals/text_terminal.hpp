#pragma once

#include <optional>

#include "ui/connect/lines/board_text.hpp"

namespace arcade::app {

/// Nothing unless standard output is a terminal that can move its cursor.
[[nodiscard]] std::optional<connect::Animation> terminal_animation();

}  // namespace arcade::app
