#pragma once

#include "engine/blackjack/hosted/shared_rounds.hpp"
#include "engine/online/table_room.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::blackjack {

using TableRoom = online::TableRoom<SharedTable>;

[[nodiscard]] kit::ScreenPtr shared_screen(TableRoom room, const kit::Services& services);
void shared_dialogue(online::Context& context, TableRoom room, const plain::Services& services);

/// Asks for the rules and the timers, and opens a table with them.
[[nodiscard]] Activity table_opening(online::Context& context);

[[nodiscard]] online::SharedGameDescription shared_description(online::Context& context);

/// Its overview and its replay, for that player.
[[nodiscard]] GameMode shared_mode(const std::string& player);

[[nodiscard]] online::Leaderboard accuracy_board();

/// The cards of the round that the table has just settled, and what each player won or lost.
void tell_last_round(plain::Console& console, const SharedTable& table);

}  // namespace arcade::blackjack
