#pragma once

#include "ui/connect/screens/board/panel.hpp"

namespace arcade::connect {

/// A card for each player, with their disc and their clock or score, in a spacious panel. In any
/// other, a line each. Returns what is left of the area.
kit::Rect draw_scoreboard(kit::Canvas& canvas, kit::Rect area, const Players& players);

/// Two clocks in large figures, one above the other. The players are timed, and the area is at
/// least 24x11.
kit::Rect draw_clocks(kit::Canvas& canvas, kit::Rect area, const Players& players);

}  // namespace arcade::connect
