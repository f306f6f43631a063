#pragma once

#include <span>

#include "ui/blackjack/art/card_art.hpp"

namespace arcade::blackjack {

/// The cards in the middle of the area, as large as they fit with most of each showing.
void draw_hand(kit::Canvas& canvas, kit::Rect area, std::span<const Face> cards);

/// A blackjack on the cloth, for the home screen.
void draw_picture(kit::Canvas& canvas, kit::Rect area);

}  // namespace arcade::blackjack
