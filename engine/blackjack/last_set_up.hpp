#pragma once

#include "engine/blackjack/casino_game.hpp"
#include "engine/core/archive.hpp"

namespace arcade::blackjack {

/// What was last chosen on the set-up screen. The casino's options are kept at either table.
struct SetUp {
    Table table = Table::house;
    CasinoOptions casino;
};

/// The defaults, if nothing readable is kept.
[[nodiscard]] SetUp last_set_up(Preferences& preferences);
void remember_set_up(Preferences& preferences, const SetUp& set_up);

}  // namespace arcade::blackjack
