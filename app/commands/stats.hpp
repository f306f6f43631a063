#pragma once

#include <memory>

#include "app/commands/game_entry.hpp"

namespace arcade::app {

/// `arcade stats`: a player's record in every game.
[[nodiscard]] Command stats_command(std::shared_ptr<const Games> games);

// What every game with bets adds to its record.
[[nodiscard]] std::string takings_text(const Totals& totals);
void add_takings(const Totals& totals, nlohmann::ordered_json& record);

}  // namespace arcade::app
