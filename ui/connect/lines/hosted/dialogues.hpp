#pragma once

#include <string>

#include "engine/connect/hosted/match_room.hpp"
#include "ui/connect/lines/dialogues.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::connect {

void match_dialogue(MatchRoom room, hosted::Context& context, const LineServices& services);

/// Asks for the terms and challenges that guest. Without a name, it asks for that too.
void challenge_dialogue(hosted::Context& context, const std::string& opponent,
                        const lines::Services& services);

}  // namespace arcade::connect
