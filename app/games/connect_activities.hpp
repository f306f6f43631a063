#pragma once

#include <memory>
#include <vector>

#include "engine/connect/computer/computer.hpp"
#include "ui/catalogue/game_description.hpp"

namespace arcade::app {

/// Connect Four's puzzles, lessons and analysis board.
[[nodiscard]] std::vector<Activity> connect_tutor_activities(
    const std::shared_ptr<connect::Computer>& computer);

}  // namespace arcade::app
