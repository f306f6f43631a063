#pragma once

#include <span>
#include <string_view>

#include "engine/blackjack/player_hands.hpp"
#include "ui/plain/console.hpp"

namespace arcade::plain {

/// Names the cards, as in "You have: ace of clubs, six of hearts (soft 17).", and draws them.
/// `is_blackjack` is for the caller to say, since two cards that make 21 are not always one.
void show_hand(Console& console, std::string_view heading, const blackjack::Hand& hand,
               int face_down = 0, bool is_blackjack = false);

/// One player's hands at a casino table. `heading` is for a lone hand.
void show_hands(Console& console, std::string_view heading,
                std::span<const blackjack::StakedHand> hands);

}  // namespace arcade::plain
