#pragma once

#include <string>
#include <string_view>

#include "engine/blackjack/hand.hpp"
#include "ui/plain/console.hpp"

namespace arcade::plain {

/// Names the cards, as in "You have: ace of clubs, six of hearts (soft 17).", and draws them.
void show_hand(Console& console, std::string_view heading, const blackjack::Hand& hand,
               int face_down = 0);

}  // namespace arcade::plain
