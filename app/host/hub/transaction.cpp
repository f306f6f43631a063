#include "app/host/hub/transaction.hpp"

#include "app/store/query.hpp"

namespace arcade::hosted {
namespace {

void add_connections(std::set<ConnectionId>& connections, store::Query rows) {
    while (rows.next()) {
        connections.insert(rows.number<ConnectionId>("connection"));
    }
}

store::Query connections_in(store::Database& database, GameId room) {
    return {database, "SELECT connection FROM presence WHERE room = ?", room};
}

}  // namespace

void Transaction::tell_player(std::string_view name) {
    add_connections(audience_.connections,
                    {database, "SELECT connection FROM presence WHERE player = ?", name});
}

void Transaction::tell_room(GameId room) {
    if (room == no_room) {
        tell_lobby();
    } else {
        add_connections(audience_.connections, connections_in(database, room));
    }
}

void Transaction::tell_room_of_move(GameId room) {
    add_connections(audience_.followers, connections_in(database, room));
}

void Transaction::Audience::wake_all(const std::string& host_folder, ConnectionId writer) const {
    for (const ConnectionId connection : followers) {
        if (connection != writer) {
            wake(host_folder, connection, Change::move);
        }
    }
    for (const ConnectionId connection : connections) {
        if (!followers.contains(connection)) {
            wake(host_folder, connection);
        }
    }
    wake(host_folder, host_connection, lobby ? Change::lobby : Change::file);
}

}  // namespace arcade::hosted
