#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "engine/blackjack/casino_game.hpp"
#include "ui/plain/blackjack/prompts.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// The table's rules, and how to ask the coach.
void introduce_casino(Console& console, const blackjack::Rules& rules);

/// The dealer's cards and the player's.
void show_casino_table(Console& console, const blackjack::SeatView& game);

/// The bet or the decision that is before the player. A bet of nothing cashes out.
blackjack::CasinoMove ask_casino_move(const Commands& commands, Console& console,
                                      const blackjack::SeatView& game);

/// Gets one of the coach's settings by its key, and the value as it was typed.
using ChangeSetting = std::function<void(std::string_view, std::string_view)>;

/// "method", "counting" and "bets".
void add_setting_commands(Commands& commands, const ChangeSetting& change);

/// Plays a new sitting. If the buy-in has to be asked for, the rules can be changed there too.
void start_casino(const Services& services, blackjack::Rules rules, std::optional<Money> pool);

/// Plays a new or resumed sitting to its end.
void play(const Services& services, Session<blackjack::CasinoGame>& session);

}  // namespace arcade::plain
