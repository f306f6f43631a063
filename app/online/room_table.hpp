#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/online/transaction.hpp"
#include "engine/online/hub.hpp"

// The shared games that are not finished.

namespace arcade::online::room_table {

/// Refuses a player who has as many shared games as are allowed.
Status check_limits(store::Database& database, const std::string& player);

[[nodiscard]] GameId add_match(Transaction& change, const Pairing& pairing);
[[nodiscard]] GameId add_table(Transaction& change, std::string_view kind, const Fields& options);
[[nodiscard]] std::optional<GameId> table_to_join(Transaction& change, std::string_view kind);

/// After a move. It adds the seats that are new, and removes a room whose game is finished.
void update(Transaction& change, GameId room, const Standing& standing,
            std::span<const Summary> summaries);

[[nodiscard]] std::vector<RoomListing> of_player(store::Database& database,
                                                 const std::string& player);
[[nodiscard]] std::vector<RoomListing> busy(store::Database& database, int most);
[[nodiscard]] std::vector<RoomListing> out_of_time(store::Database& database, Millis now);
[[nodiscard]] std::optional<Millis> next_deadline(store::Database& database);

}  // namespace arcade::online::room_table
