#pragma once

#include <optional>

#include "engine/blackjack/casino_game.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// The table's rules, and how to ask the coach.
void introduce_casino(Console& console, const blackjack::Rules& rules);

/// Plays a new sitting. If the buy-in has to be asked for, the rules can be changed there too.
void start_casino(const Services& services, blackjack::Rules rules, std::optional<Money> pool);

/// Plays a new or resumed sitting to its end.
void play(const Services& services, Session<blackjack::CasinoGame>& session);

/// Goes through a sitting's mistakes one by one.
Status review_sitting(const Record& record, const Services& services);

}  // namespace arcade::plain
