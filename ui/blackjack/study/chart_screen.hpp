#pragma once

#include "engine/blackjack/situation.hpp"
#include "ui/control/worker.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::blackjack {

/// The strategy chart for these rules, with its cursor on that cell.
[[nodiscard]] kit::ScreenPtr chart_screen(control::Worker& worker, const Rules& rules,
                                          const Situation& start = {Situation::Shape::hard, 16,
                                                                    10});

}  // namespace arcade::blackjack
