#pragma once

#include "engine/connect/game.hpp"
#include "ui/plain/console.hpp"

// The questions that come before a game.

namespace arcade::plain {

/// One of the four named levels.
connect::Level ask_level(Console& console, connect::Shape shape);

/// A game on that board, once the player has chosen the computer's level and who starts.
connect::Options ask_opponent(Console& console, connect::Shape shape);

connect::Shape ask_shape(Console& console, connect::Shape usual);

/// All that the set-up screen has: any rung or two people, their match and clock, and the board.
connect::Options ask_set_up(Console& console, const connect::Options& usual);

}  // namespace arcade::plain
