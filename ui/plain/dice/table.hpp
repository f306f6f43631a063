#pragma once

#include "engine/dice/game.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// The game's name and its odds.
void introduce_dice(Console& console);

[[nodiscard]] Question call_question();

/// Plays a new or resumed game to its end.
void play(Console& console, Session<dice::Game>& session);

/// The same, awarding and announcing each trophy as it is won.
void play(const Services& services, Session<dice::Game>& session);

/// Steps through a past game.
Status replay_rolls(const Record& record, const Services& services);

}  // namespace arcade::plain
