#include "app/host/hub/presence_rows.hpp"

#include "app/store/game_rows.hpp"
#include "app/store/query.hpp"
#include "engine/core/text.hpp"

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

/// It is a preference of the host's own, whose player has no name. Each viewer of the lobby would
/// otherwise count all the others.
constexpr const char* count_name = "guest-count";

void set_count(store::Database& database, int guests) {
    store::GameRows(database).put("", count_name, {{"guests", std::to_string(guests)}});
}

/// Returns whose it was.
std::optional<std::string> remove_row(Transaction& change, ConnectionId id) {
    change.tell_lobby();
    std::optional<std::string> player;
    if (Query row(change.database, "SELECT player, room FROM presence WHERE connection = ?", id);
        row.next()) {
        player = row.text("player");
        tell_of_arrival_or_departure(change, row.number<GameId>("room"));
    }
    Query(change.database, "DELETE FROM presence WHERE connection = ?", id).run();
    return player;
}

}  // namespace

void put(Transaction& change, ConnectionId id, const std::string& player, const Location& where) {
    if (connections_of(change.database, player).empty()) {
        set_count(change.database, count(change.database) + 1);
    }
    remove_row(change, id);
    Query(change.database, "INSERT INTO presence VALUES (?, ?, ?, ?, ?)", id, player, where.place,
          where.title, where.room)
        .run();
    tell_of_arrival_or_departure(change, where.room);
}

void remove(Transaction& change, ConnectionId id) {
    const std::optional<std::string> player = remove_row(change, id);
    if (player && connections_of(change.database, *player).empty()) {
        set_count(change.database, count(change.database) - 1);
    }
}

void recount(store::Database& database) {
    set_count(database,
              database.execAndGet("SELECT count(DISTINCT player) FROM presence").getInt());
}

int count(store::Database& database) {
    const Fields counted = store::GameRows(database).preference("", count_name);
    return parse_integer(lookup(counted, "guests")).value_or(0);
}

std::vector<Guest> everyone(store::Database& database, int most) {
    return Query(database,
                 select_guests("WHERE player IN (SELECT DISTINCT player FROM presence INDEXED BY "
                               "presence_by_name ORDER BY player COLLATE NOCASE LIMIT ?) "
                               "GROUP BY player ORDER BY player COLLATE NOCASE"),
                 most)
        .rows(read_guest);
}

std::vector<Guest> in_room(store::Database& database, GameId room) {
    return Query(database,
                 select_guests("INDEXED BY presence_by_room WHERE room = ? GROUP BY player"), room)
        .rows(read_guest);
}

std::vector<ConnectionId> connections_of(store::Database& database, const std::string& player) {
    return Query(database, "SELECT connection FROM presence WHERE player = ?", player)
        .rows(read_connection);
}

std::vector<ConnectionId> lobby_viewers(store::Database& database) {
    return Query(database, "SELECT connection FROM presence WHERE place IN (?, ?)", Place::home,
                 Place::lobby)
        .rows(read_connection);
}

bool lobby_follows_moves(store::Database& database) {
    // For more, drawing the lobby every second would cost more than the games do.
    constexpr int most_viewers = 32;
    Query row(database,
              "SELECT count(*) AS viewers, total(place = ?1) AS in_lobby FROM "
              "(SELECT place FROM presence WHERE place IN (?1, ?2) LIMIT ?3 + 1)",
              Place::lobby, Place::home, most_viewers);
    return row.next() && row.number("in_lobby") > 0 && row.number("viewers") <= most_viewers;
}

}  // namespace arcade::hosted::presence_rows
