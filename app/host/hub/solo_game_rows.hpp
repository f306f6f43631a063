#pragma once

#include <cstdint>
#include <string>

#include "app/host/hub/transaction.hpp"

// What holds a guest's own games to the host's limits.
namespace arcade::hosted::solo_game_rows {

/// Only those with a move count.
[[nodiscard]] bool has_at_least(store::Database& database, const std::string& player,
                                std::int64_t limit);
/// All but the latest few. History does not show these, so the guest could not delete them.
void erase_unplayed(Transaction& change, const std::string& player);

}  // namespace arcade::hosted::solo_game_rows
