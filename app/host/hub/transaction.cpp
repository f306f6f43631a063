#include "app/host/hub/transaction.hpp"

#include "app/store/query.hpp"

namespace arcade::hosted {
namespace {

void add_connections(std::set<ConnectionId>& connections, store::Query rows) {
    while (rows.next()) {
        connections.insert(rows.number<ConnectionId>("connection"));
    }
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
        add_connections(audience_.connections,
                        {database, "SELECT connection FROM presence WHERE room = ?", room});
    }
}

void Transaction::Audience::wake_all(const std::string& host_folder) const {
    for (const ConnectionId connection : connections) {
        wake(host_folder, connection);
    }
    wake(host_folder, host_connection, lobby ? Change::lobby : Change::file);
}

}  // namespace arcade::hosted
