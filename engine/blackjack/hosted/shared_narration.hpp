#pragma once

#include <string>

#include "engine/blackjack/hosted/shared_rounds.hpp"

// What is said of the other players at a shared table.

namespace arcade::blackjack {

/// "bo draws the six of hearts: 17.", or nothing if it goes without saying. The player is as they
/// are after the event's move.
[[nodiscard]] std::string narrate_other(const std::string& name, const CasinoPlayer& player,
                                        const Event& event);

/// "bo wins $15.", of the last round that is over.
[[nodiscard]] std::string verdict_on(const std::string& name, const CasinoPlayer& player);

}  // namespace arcade::blackjack
