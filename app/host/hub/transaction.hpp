#pragma once

#include <set>
#include <string>
#include <string_view>

#include "app/host/hub/wake_pipe.hpp"
#include "engine/hosted/lobby.hpp"

namespace arcade::store {
class Database;
}  // namespace arcade::store

namespace arcade::hosted {

/// One write to the shared file, and whom to wake once it is committed.
class Transaction {
public:
    Transaction(store::Database& open_database, Millis time) : database(open_database), now(time) {}

    void tell_player(std::string_view name);
    void tell_room(GameId room);
    /// That there is a move, and no other change in this transaction that concerns the room.
    void tell_room_of_move(GameId room);
    /// The host passes this on, at most once a second.
    void tell_lobby() { audience_.lobby = true; }

    struct Audience {
        std::set<ConnectionId> connections;
        /// Those who need hear only of a move, even if they are among `connections`.
        std::set<ConnectionId> followers;
        bool lobby = false;

        /// The host is always woken, as it copies the log back. The writer knows of their own move.
        void wake_all(const std::string& host_folder, ConnectionId writer) const;
    };
    [[nodiscard]] const Audience& audience() const { return audience_; }

    store::Database& database;
    const Millis now;

private:
    Audience audience_;
};

}  // namespace arcade::hosted
