#pragma once

#include "engine/core/money.hpp"
#include "ui/plain/console.hpp"

// What the tables that take bets have in common.

namespace arcade::plain {

[[nodiscard]] Question pool_question();
[[nodiscard]] Question bet_question();
void show_pool(Console& console, Money pool);

Money ask_pool(Console& console);

/// Shows the pool, and asks for a bet that it covers. Nothing means cashing out.
Money ask_bet(Console& console, Money pool);

/// A bet that the pool covers, or nothing for cashing out.
[[nodiscard]] Result<Money> parse_bet(Money pool, std::string_view answer);

/// Shows what is left, and says goodbye.
void say_goodbye(Console& console, Money pool);

}  // namespace arcade::plain
