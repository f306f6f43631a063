#pragma once

#include "ui/connect/control/hosted/match.hpp"
#include "ui/connect/screens/board/panel.hpp"

namespace arcade::connect {

/// The players with their ratings, and what is to be said of the match. Returns what is left of the
/// area.
kit::Rect draw_match_panel(kit::Canvas& canvas, kit::Rect area, const MatchController& controller,
                           Players players);

}  // namespace arcade::connect
