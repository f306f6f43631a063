#include "app/host/hub/presence_rows.hpp"

#include "app/store/query.hpp"

namespace arcade::hosted::presence_rows {
namespace {

using store::Query;

/// For someone with several connections, max() picks the row of the busiest.
std::string select_guests(std::string_view which) {
    return "SELECT player, max(place) AS place, title, room, "
           "(SELECT score FROM scores WHERE board = 'rating' AND scores.player = presence.player) "
           "AS rating FROM presence " +
           std::string(which);
}

Guest read_guest(const Query& row) {
    return {row.text("player"),
            {row.number<Place>("place"), row.text("title"), row.number<GameId>("room")},
            row.text("rating").empty() ? std::nullopt : std::optional(row.number<int>("rating"))};
}

ConnectionId read_connection(const Query& row) {
    return row.number<ConnectionId>("connection");
}

/// A room's players hear who is in it wherever they are, since somebody may be waiting for them.
void tell_of_arrival_or_departure(Transaction& change, GameId room) {
    change.tell_room(room);
    Query seat(change.database, "SELECT player FROM seats WHERE game = ? AND NOT finished", room);
    while (seat.next()) {
        change.tell_player(seat.text("player"));
    }
}

}  // namespace

void put(Transaction& change, ConnectionId id, const std::string& player, const Location& where) {
    remove(change, id);
    Query(change.database, "INSERT INTO presence VALUES (?, ?, ?, ?, ?)", id, player, where.place,
          where.title, where.room)
        .run();
    tell_of_arrival_or_departure(change, where.room);
}

void remove(Transaction& change, ConnectionId id) {
    Query row(change.database, "SELECT room FROM presence WHERE connection = ?", id);
    if (row.next()) {
        tell_of_arrival_or_departure(change, row.number<GameId>("room"));
    }
    change.tell_lobby();
    Query(change.database, "DELETE FROM presence WHERE connection = ?", id).run();
}

int count(store::Database& database) {
    return database.execAndGet("SELECT count(DISTINCT player) FROM presence").getInt();
}

std::vector<Guest> everyone(store::Database& database, int most) {
    return Query(database, select_guests("GROUP BY player ORDER BY player COLLATE NOCASE LIMIT ?"),
                 most)
        .rows(read_guest);
}

std::vector<Guest> in_room(store::Database& database, GameId room) {
    return Query(database,
                 select_guests("INDEXED BY presence_by_room WHERE room = ? GROUP BY player"), room)
        .rows(read_guest);
}

std::vector<ConnectionId> connections(store::Database& database) {
    return Query(database, "SELECT connection FROM presence").rows(read_connection);
}

std::vector<ConnectionId> lobby_viewers(store::Database& database) {
    return Query(database, "SELECT connection FROM presence WHERE place IN (?, ?)", Place::home,
                 Place::lobby)
        .rows(read_connection);
}

bool lobby_follows_moves(store::Database& database) {
    // They all wake at once, and more would hold up the next move.
    constexpr int most_viewers = 32;
    Query row(database,
              "SELECT count(*) AS viewers, total(place = ?1) AS in_lobby FROM presence "
              "WHERE place IN (?1, ?2)",
              Place::lobby, Place::home);
    return row.next() && row.number("in_lobby") > 0 && row.number("viewers") <= most_viewers;
}

}  // namespace arcade::hosted::presence_rows
