#pragma once

#include "ui/kit/canvas.hpp"

namespace arcade::blackjack {

/// A blackjack on the cloth, for the home screen and for forms.
void draw_picture(kit::Canvas& canvas, kit::Rect area);

}  // namespace arcade::blackjack
