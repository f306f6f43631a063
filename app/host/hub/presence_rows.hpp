#pragma once

#include <string>
#include <vector>

#include "app/host/hub/transaction.hpp"

// Who is connected, and where they are. A guest has a row for each connection.

namespace arcade::hosted::presence_rows {

void put(Transaction& change, ConnectionId id, const std::string& player, const Location& where);
void remove(Transaction& change, ConnectionId id);
/// For when the rows have changed in any other way.
void recount(store::Database& database);

[[nodiscard]] int count(store::Database& database);
[[nodiscard]] std::vector<Guest> everyone(store::Database& database, int most);
[[nodiscard]] std::vector<Guest> in_room(store::Database& database, GameId room);

[[nodiscard]] std::vector<ConnectionId> connections_of(store::Database& database,
                                                       const std::string& player);
/// Those whose screens show who is here: the lobby, and the home screen.
[[nodiscard]] std::vector<ConnectionId> lobby_viewers(store::Database& database);
/// Whether a move should wake them: somebody is in the lobby, and they are no crowd.
[[nodiscard]] bool lobby_follows_moves(store::Database& database);

}  // namespace arcade::hosted::presence_rows
