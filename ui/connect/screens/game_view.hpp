#pragma once

#include <string>
#include <vector>

#include "engine/connect/game.hpp"
#include "ui/connect/screens/board/layout.hpp"
#include "ui/connect/screens/board/panel.hpp"

namespace arcade::connect {

/// Adds the score, and what each is doing. `guessing` is for a perfect opponent that could not
/// prove its last move best.
[[nodiscard]] Players with_notes(Players players, const Game& game, bool guessing);

/// The players and the computer's portrait. Returns the rest of the panel, in which `rows_to_leave`
/// are wanted.
kit::Rect draw_opponents(kit::Canvas& canvas, const Layout& layout, const Game& game,
                         const Players& players, int rows_to_leave);

/// Whether the panel can hold a dialog with several lines of text. If not, they go in the panel.
[[nodiscard]] bool holds_result_box(const Layout& layout);

/// The widest that the result's words need their box to be.
inline constexpr int result_width = 31;

/// How much of the panel's foot the result hides, so that the last moves can stay above it.
[[nodiscard]] int rows_under_result(const Layout& layout, const Game& game,
                                    const std::string& headline,
                                    const std::vector<std::string>& details);

/// How a game ended, for a panel that cannot hold it in a box.
void draw_details(kit::Canvas& canvas, const Layout& layout, const Game& game,
                  const std::vector<std::string>& details);

/// A place for the result that leaves the winning line and the opponent's face in view.
[[nodiscard]] kit::Rect place_result_box(const Game& game, kit::Rect area, kit::Size box);

}  // namespace arcade::connect
