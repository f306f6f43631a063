#pragma once

#include "engine/blackjack/rules.hpp"
#include "ui/kit/services.hpp"

namespace arcade::blackjack {

/// Practice on the hands that this player gets wrong, judged by the chart for these rules.
[[nodiscard]] kit::ScreenPtr drill_screen(const kit::Services& services, const Rules& rules);

}  // namespace arcade::blackjack
