#pragma once

#include <string>
#include <vector>

#include "app/host/hub/transaction.hpp"
#include "engine/hosted/terms.hpp"

// The matches whose end a player has yet to see. Each is one of that player's preferences.

namespace arcade::hosted::missed_results {

/// For whichever players are not in the room.
void add(Transaction& change, GameId match, const Pairing& pairing);
void remove(Transaction& change, GameId match, const std::string& player);

[[nodiscard]] bool contains(store::Database& database, GameId match, const std::string& player);
/// The latest few.
[[nodiscard]] std::vector<MissedResult> of_player(store::Database& database,
                                                  const std::string& player);

}  // namespace arcade::hosted::missed_results
