#include "app/host/hub/room_rows.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <sqlite3.h>

#include "app/host/hub/host_clock.hpp"
#include "app/host/hub/presence_rows.hpp"
#include "app/host/hub/recent_results.hpp"
#include "app/store/game_rows.hpp"
#include "app/store/json.hpp"
#include "app/store/query.hpp"
#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"
#include "engine/hosted/limits.hpp"
#include "engine/hosted/match_clock.hpp"

namespace arcade::hosted::room_rows {
namespace {

using store::Query;

template <class... Values>
std::vector<RoomListing> listings(store::Database& database, std::string_view which,
                                  const Values&... values) {
    const std::string sql =
        "SELECT rooms.*, kind, options FROM rooms CROSS JOIN games ON id = rooms.game WHERE ";
    return Query(database, sql + std::string(which), values...).rows([&](const Query& row) {
        const auto id = row.number<GameId>("game");
        return RoomListing{
            id,
            row.text("kind"),
            store::fields_from_json(row.text("options")),
            Query(database, "SELECT player FROM seats WHERE game = ? AND NOT finished", id)
                .rows([](const Query& seat) { return seat.text("player"); }),
            row.text("to_move"),
            row.number<int>("free_seats")};
    });
}

/// No guest ever learns it, or they would know the cards and the dice.
Seed secret_seed() {
    Seed seed{};
    sqlite3_randomness(sizeof seed, &seed);
    return seed;
}

GameId add_game(Transaction& change, std::string kind, Fields options) {
    change.tell_lobby();
    return store::GameRows(change.database)
        .add_game({std::move(kind), std::move(options), secret_seed(), {}}, store::now());
}

void put(Transaction& change, GameId room, const RoomState& room_state) {
    const std::string to_move =
        room_state.to_move ? room_state.players.at(static_cast<std::size_t>(*room_state.to_move))
                           : "";
    Query(change.database, "REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?)", room, change.now,
          to_move, room_state.deadline, room_state.free_seats,
          store::GameRows(change.database).move_count(room))
        .run();
    if (room_state.deadline) {
        HostClock::expect_heartbeat(change.database, change.now);
    }
}

}  // namespace

Status check_limits(store::Database& database, const std::string& player) {
    Query row(database,
              "SELECT count(*) AS unfinished, total(played = 0) + (SELECT total(games) FROM totals "
              "WHERE player = ?1 AND category ->> 'shared' NOTNULL) AS games "
              "FROM seats INDEXED BY unfinished "
              "WHERE player = ?1 AND NOT finished AND category ->> 'shared' NOTNULL",
              player);
    row.next();
    if (row.number("unfinished") >= limits::unfinished_matches) {
        return Error{fmt::format("{} has {} unfinished games with others, which is the most.",
                                 player, limits::unfinished_matches)};
    }
    if (row.number("games") >= limits::shared_games) {
        return Error{fmt::format("{} has played {} games with others, which is the most.", player,
                                 with_commas(limits::shared_games))};
    }
    return {};
}

GameId add_match(Transaction& change, const Pairing& pairing) {
    const GameId id = add_game(change, pairing.terms.kind, pairing.encode());
    for (const int seat : {0, 1}) {
        store::GameRows(change.database)
            .add_seat(id, Seat{seat}, pairing.players[seat], {.category = pairing.category()});
        change.tell_player(pairing.players[seat]);
    }
    put(change, id,
        {.players = {pairing.players[0]},
         .to_move = Seat{0},
         .deadline = pairing.clock().deadline()});
    return id;
}

GameId add_table(Transaction& change, std::string_view kind, const Fields& options) {
    const GameId id = add_game(change, std::string(kind), options);
    put(change, id, {.free_seats = 1});
    return id;
}

std::optional<GameId> table_to_join(Transaction& change, std::string_view kind) {
    // Whoever has just opened a table may not have reached it yet.
    const std::vector<RoomListing> tables =
        listings(change.database,
                 "kind = ? AND free_seats > 0 AND (moved > ? OR EXISTS (SELECT 1 FROM presence "
                 "WHERE place = ? AND room = game)) ORDER BY game LIMIT 1",
                 kind, change.now - 10 * second, Place::playing);
    return tables.empty() ? std::nullopt : std::optional(tables.front().id);
}

void update(Transaction& change, GameId room, const RoomState& room_state,
            std::span<const Summary> summaries) {
    store::GameRows tables(change.database);
    const std::vector<store::SeatRow> seats = tables.seats(room);
    bool is_plain_move = !room_state.finished;
    for (std::size_t seat = 0; seat < summaries.size(); ++seat) {
        const bool is_new = seat >= seats.size();
        if (is_new) {
            tables.add_seat(room, static_cast<Seat>(seat), room_state.players[seat],
                            summaries[seat]);
        }
        if (is_new || seats[seat].summary.finished != summaries[seat].finished) {
            change.tell_lobby();
            is_plain_move = false;
        }
        if (is_new || !seats[seat].summary.finished) {
            change.tell_player(room_state.players[seat]);
        }
    }
    is_plain_move ? change.tell_room_of_move(room) : change.tell_room(room);
    if (presence_rows::lobby_follows_moves(change.database)) {
        change.tell_lobby();
    }
    if (room_state.finished) {
        recent_results::note_end(change, room, summaries);
        Query(change.database, "DELETE FROM rooms WHERE game = ?", room).run();
    } else {
        put(change, room, room_state);
    }
}

std::vector<RoomListing> of_player(store::Database& database, const std::string& player) {
    return listings(
        database,
        "game IN (SELECT game FROM seats WHERE player = ? AND NOT finished) ORDER BY moved DESC",
        player);
}

std::vector<RoomListing> busy(store::Database& database, int most) {
    std::vector<RoomListing> rooms =
        listings(database,
                 "free_seats > 0 AND EXISTS (SELECT 1 FROM presence WHERE place = ? AND "
                 "room = game) ORDER BY game LIMIT ?",
                 Place::playing, most);
    std::ranges::move(
        listings(database,
                 "game IN (SELECT DISTINCT room FROM presence CROSS JOIN rooms ON game = room "
                 "WHERE place = ? AND free_seats = 0 ORDER BY room LIMIT ?) ORDER BY game",
                 Place::playing, most - std::ssize(rooms)),
        std::back_inserter(rooms));
    return rooms;
}

std::vector<RoomListing> out_of_time(store::Database& database, Millis now) {
    return listings(database, "deadline <= ?", now);
}

std::vector<RoomListing> all(store::Database& database) {
    return listings(database, "true");
}

std::vector<RoomListing> of_banned_players(store::Database& database) {
    return listings(database,
                    "game IN (SELECT game FROM seats WHERE NOT finished AND player IN "
                    "(SELECT player FROM accounts WHERE banned))");
}

Record record(store::Database& database, GameId room) {
    const Record found = store::GameRows(database).record(room).value_or(Record{});
    return found.is_shared() ? found : Record{};
}

std::vector<Leader> winnings_at(store::Database& database, GameId table) {
    std::vector<Leader> seated =
        Query(database, "SELECT player, sums FROM seats WHERE game = ? AND NOT finished", table)
            .rows([](const Query& row) {
                return Leader{row.text("player"),
                              Takings::in(store::tallies_from_json(row.text("sums"))).won.cents()};
            });
    std::ranges::stable_sort(seated, std::greater(), &Leader::score);
    return seated;
}

std::optional<Millis> first_deadline(store::Database& database) {
    Query row(database,
              "SELECT deadline FROM rooms WHERE deadline NOTNULL ORDER BY deadline LIMIT 1");
    return row.next() ? std::optional(row.number("deadline")) : std::nullopt;
}

bool any_waits_at_most(store::Database& database, Millis wait, Millis now) {
    return Query(database,
                 "SELECT 1 FROM rooms WHERE deadline <= ?1 + ?2 AND deadline - moved <= ?1", wait,
                 now)
        .next();
}

}  // namespace arcade::hosted::room_rows
