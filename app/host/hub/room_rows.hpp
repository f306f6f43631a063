#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/host/hub/transaction.hpp"
#include "engine/hosted/hub.hpp"

// The shared games that are not finished.

namespace arcade::hosted::room_rows {

/// Refuses a player who has as many shared games as are allowed.
Status check_limits(store::Database& database, const std::string& player);

[[nodiscard]] GameId add_match(Transaction& change, const Pairing& pairing);
[[nodiscard]] GameId add_table(Transaction& change, std::string_view kind, const Fields& options);
[[nodiscard]] std::optional<GameId> table_to_join(Transaction& change, std::string_view kind);

/// After a move. It adds the seats that are new, and removes a room whose game is finished.
void update(Transaction& change, GameId room, const RoomState& room_state,
            std::span<const Summary> summaries);

[[nodiscard]] std::vector<RoomListing> of_player(store::Database& database,
                                                 const std::string& player);
[[nodiscard]] std::vector<RoomListing> busy(store::Database& database, int most);
[[nodiscard]] std::vector<RoomListing> out_of_time(store::Database& database, Millis now);
[[nodiscard]] std::vector<RoomListing> all(store::Database& database);
[[nodiscard]] std::vector<RoomListing> of_banned_players(store::Database& database);

/// Empty unless it is a shared game.
[[nodiscard]] Record record(store::Database& database, GameId room);
[[nodiscard]] std::vector<Leader> winnings_at(store::Database& database, GameId table);

/// Nothing if no room has one.
[[nodiscard]] std::optional<Millis> first_deadline(store::Database& database);
/// Whether any room has at most that long from its last move to its deadline.
[[nodiscard]] bool any_waits_at_most(store::Database& database, Millis wait, Millis now);

}  // namespace arcade::hosted::room_rows
