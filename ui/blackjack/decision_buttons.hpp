#pragma once

#include <functional>

#include "engine/blackjack/seat_view.hpp"
#include "ui/blackjack/table/button_row.hpp"

namespace arcade::blackjack {

using PlayMove = std::function<kit::Transition(const CasinoMove&, kit::Millis now)>;

/// The choices of a player whose turn it is: on insurance, or on the hand in play.
[[nodiscard]] ButtonRow decision_buttons(const SeatView& game, const PlayMove& play);

}  // namespace arcade::blackjack
