#pragma once

#include <span>
#include <vector>

#include "app/host/hub/transaction.hpp"

// The last few matches to be won or tied. They are listed as they end, since no index of the games
// has that order.

namespace arcade::hosted::recent_results {

/// For any shared game that has just finished.
void note_end(Transaction& change, GameId room, std::span<const Summary> summaries);

/// Without those of banned guests.
[[nodiscard]] std::vector<RecentResult> latest(store::Database& database);

}  // namespace arcade::hosted::recent_results
