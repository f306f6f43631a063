#pragma once

#include <memory>

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/tutor/puzzle.hpp"

// What Connect Four's engine cannot get for itself.

namespace arcade::app {

/// With the opening book.
[[nodiscard]] std::shared_ptr<connect::Computer> make_computer(connect::SearchQueue queue = {});

/// By the local calendar, so that the puzzle of the day changes at the player's midnight.
[[nodiscard]] connect::Day today();

}  // namespace arcade::app
