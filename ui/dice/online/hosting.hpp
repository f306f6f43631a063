#pragma once

#include "engine/dice/hosted/shared_rounds.hpp"
#include "engine/online/table_room.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::dice {

using TableRoom = online::TableRoom<SharedTable>;

[[nodiscard]] kit::ScreenPtr shared_screen(TableRoom room, const kit::Services& services);
void shared_dialogue(online::Context& context, TableRoom room, const plain::Services& services);

[[nodiscard]] online::SharedGameDescription shared_description(online::Context& context);

/// Its overview and its replay, for that player.
[[nodiscard]] GameMode shared_mode(const std::string& player);

/// The bets on the roll that the table has just settled, the roll, and what each won or lost.
void tell_last_round(plain::Console& console, const SharedTable& table);

}  // namespace arcade::dice
