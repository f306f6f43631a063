#pragma once

#include <string>

#include "engine/connect/game.hpp"
#include "ui/connect/board/layout.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/game_clock.hpp"

namespace arcade::connect {

/// With the clocks, and what each is doing. `unsure` is for a perfect opponent that could not prove
/// its last move best.
[[nodiscard]] Players players_in(const Game& game, const GameClock& clock,
                                 const std::string& own_name, bool unsure);

/// The computer's portrait, if it is playing. Returns the rest of the area, in which
/// `rows_to_leave` are wanted.
kit::Rect draw_computer(kit::Canvas& canvas, const Layout& layout, kit::Rect area, const Game& game,
                        int rows_to_leave);

/// A place for a dialog that leaves the winning line and the opponent's face in view.
[[nodiscard]] kit::Rect place_dialog(const Board& board, kit::Rect area, kit::Size box);

}  // namespace arcade::connect
