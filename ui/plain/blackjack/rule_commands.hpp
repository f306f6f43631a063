#pragma once

#include "engine/blackjack/rules.hpp"
#include "ui/plain/commands.hpp"

namespace arcade::plain {

/// "preset strip", "decks 2" and the like, which change the rules.
[[nodiscard]] Commands rule_commands(Console& console, blackjack::Rules& rules);

}  // namespace arcade::plain
