#pragma once

#include "engine/blackjack/rules.hpp"
#include "ui/plain/commands.hpp"

// The questions of a Blackjack table. None of them knows whose game it is.

namespace arcade::plain {

/// A bet within the limits and the chips. Nothing means cashing out.
Money ask_table_bet(const Commands& commands, Console& console, const blackjack::Rules& rules,
                    Money chips);

/// One of the legal actions.
blackjack::Action ask_action(const Commands& commands, Console& console,
                             const blackjack::Rules& rules, const blackjack::Turn& turn);

}  // namespace arcade::plain
