#pragma once

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"
#include "ui/blackjack/art/table_view.hpp"

namespace arcade::blackjack {

/// The table while cards move, when nothing is said yet.
[[nodiscard]] Scene scene_in_motion(const HouseGame& game, Moment moment);
[[nodiscard]] Scene scene_in_motion(const SeatView& game, Moment moment);

/// The table once every card has landed, with what is said about it.
[[nodiscard]] Scene scene_of(const HouseGame& game);
[[nodiscard]] Scene scene_of(const SeatView& game);

}  // namespace arcade::blackjack
