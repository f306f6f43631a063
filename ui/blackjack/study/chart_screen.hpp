#pragma once

#include "engine/blackjack/situation.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::kit {
class Worker;
}  // namespace arcade::kit

namespace arcade::blackjack {

/// The strategy chart for these rules, with its cursor on that cell.
[[nodiscard]] kit::ScreenPtr chart_screen(kit::Worker& worker, const Rules& rules,
                                          const Situation& start = {Situation::Shape::hard, 16,
                                                                    10});

}  // namespace arcade::blackjack
