#pragma once

#include "engine/hosted/contest_board.hpp"
#include "engine/hosted/hub.hpp"
#include "ui/lobby/card.hpp"

namespace arcade::hosted {

/// An open table's card in the lobby: each player's winnings.
[[nodiscard]] Card open_table_card(Hub& hub, GameId table);

/// A contest's: who has entered, each table's leader, or the leader board of the table that
/// decides.
[[nodiscard]] Card contest_card(const ContestBoard& board);

}  // namespace arcade::hosted
