#pragma once

#include <string>

#include "engine/hosted/contest_board.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::hosted {

/// As many of them as fit whole.
void draw_contest_rules(kit::Canvas& canvas, kit::Rect area, int rounds, int chairs);

/// Who has entered, and the rules.
void draw_entrants(kit::Canvas& canvas, kit::Rect area, const ContestBoard& board);

/// How many rows the leader boards take at that width.
[[nodiscard]] int leader_board_rows(const ContestBoard& board, const std::string& player,
                                    int width);
/// The final's comes first, and then the player's own table's.
void draw_leader_boards(kit::Canvas& canvas, kit::Rect area, const ContestBoard& board,
                        const std::string& player, int first_row);

}  // namespace arcade::hosted
