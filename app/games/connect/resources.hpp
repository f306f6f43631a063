#pragma once

#include <memory>

#include "engine/connect/computer/computer.hpp"

// What Connect Four's engine cannot get for itself.

namespace arcade::app {

/// With the opening book.
[[nodiscard]] std::shared_ptr<connect::Computer> make_computer(connect::SearchQueue queue = {});

}  // namespace arcade::app
