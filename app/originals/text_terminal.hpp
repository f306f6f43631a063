#pragma once

#include <optional>

#include "ui/plain/connect/board_text.hpp"

namespace arcade::app {

/// Nothing unless standard output is a terminal that can move its cursor.
[[nodiscard]] std::optional<plain::Animation> terminal_animation();

}  // namespace arcade::app
