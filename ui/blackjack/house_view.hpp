#pragma once

#include "engine/blackjack/house_game.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::blackjack {

/// The rules and the question. Returns the row for the answers.
kit::Rect draw_house_rules(kit::Canvas& canvas, kit::Rect area);

/// The steps of a round with the present one marked, and the tally.
void draw_house_panel(kit::Canvas& canvas, kit::Rect panel, HouseGame::Phase phase,
                      bool dealer_drawing, const Results& tally);

}  // namespace arcade::blackjack
