#pragma once

#include <span>
#include <string_view>

#include "engine/blackjack/house_game.hpp"
#include "engine/blackjack/seat_view.hpp"
#include "engine/blackjack/training/question.hpp"
#include "ui/lines/console.hpp"

namespace arcade::blackjack {

/// Names the cards, as in "You have: ace of clubs, six of hearts (soft 17).", and draws them.
/// `is_blackjack` is for the caller to say, since two cards that make 21 are not always one.
void show_hand(lines::Console& console, std::string_view heading, const Hand& hand,
               int face_down = 0, bool is_blackjack = false);

void show_dealer(lines::Console& console, const SeatView& game);

/// The dealer's cards and the player's.
void show_cards(lines::Console& console, const HouseGame& game);
void show_cards(lines::Console& console, const SeatView& game);

/// The cards or the tray that the question is about.
void show_question(lines::Console& console, const DrillQuestion& question);

/// What follows the verdict on an answer to it, if anything.
void show_details(lines::Console& console, const DrillQuestion& question);

}  // namespace arcade::blackjack
