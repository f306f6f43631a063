#include "app/host/hub/head_to_head.hpp"

#include "app/store/query.hpp"

namespace arcade::hosted::head_to_head {

using store::Query;

void add(Transaction& change, GameId match, const std::array<std::string, 2>& players,
         const Results& results) {
    if (results.total() == 0) {
        return;
    }
    Query(change.database,
          "INSERT INTO head_to_head VALUES (?1, ?2, ?3, ?4, ?5, ?6), (?2, ?1, ?4, ?3, ?5, ?6) "
          "ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, "
          "losses = losses + excluded.losses, draws = draws + ?5, last_game = max(last_game, ?6)",
          players[0], players[1], results.wins, results.losses, results.draws, match)
        .run();
}

void rebuild(store::Database& database) {
    database.exec(R"(
        DELETE FROM head_to_head;
        INSERT INTO head_to_head
            SELECT own.player, theirs.player, sum(own.wins), sum(own.losses), sum(own.draws),
                max(game)
            FROM seats AS own NOT INDEXED CROSS JOIN seats AS theirs USING (game)
            WHERE own.wins + own.losses + own.draws > 0 AND own.seat <> theirs.seat
                AND iif(json_valid(own.category), own.category ->> 'shared', '')
                    IN ('rated', 'friendly')
            GROUP BY own.player, theirs.player)");
}

Results record_between(store::Database& database, const std::string& first,
                       const std::string& other) {
    Query row(database, "SELECT * FROM head_to_head WHERE player = ? AND opponent = ?", first,
              other);
    return row.next() ? Results{row.number("wins"), row.number("losses"), row.number("draws")}
                      : Results{};
}

std::optional<Seat> last_seat(store::Database& database, const std::string& first,
                              const std::string& other) {
    Query last(database,
               "SELECT game, seat FROM head_to_head CROSS JOIN seats ON game = last_game "
               "WHERE head_to_head.player = ?1 AND opponent = ?2 AND seats.player = ?1 "
               "UNION ALL SELECT game, own.seat FROM seats AS own INDEXED BY unfinished "
               "CROSS JOIN seats AS theirs USING (game) "
               "WHERE own.player = ?1 AND NOT own.finished AND theirs.player = ?2 "
               "AND own.category ->> 'shared' IN ('rated', 'friendly') "
               "ORDER BY 1 DESC LIMIT 1",
               first, other);
    return last.next() ? std::optional(last.number<Seat>("seat")) : std::nullopt;
}

}  // namespace arcade::hosted::head_to_head
