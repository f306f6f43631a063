#pragma once

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/game.hpp"
#include "ui/plain/services.hpp"

// Line mode's counterparts of the set-up screen and the result box.

namespace arcade::connect {

/// A script that names its game expects no question after it.
enum class Afterwards { leave, offer_more };

/// Plays a new or resumed game, and says what it did to the rating, the match and the trophies.
void game_dialogue(Session<Game>& session, const plain::Services& services, Computer& computer,
                   Afterwards afterwards);

void set_up_dialogue(const plain::Services& services, Computer& computer);

}  // namespace arcade::connect
