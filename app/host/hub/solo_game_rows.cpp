#include "app/host/hub/solo_game_rows.hpp"

#include "app/store/game_rows.hpp"
#include "app/store/query.hpp"

namespace arcade::hosted::solo_game_rows {

bool has_at_least(store::Database& database, const std::string& player, std::int64_t limit) {
    // The totals include the games that have been deleted, and are much quicker to read.
    store::Query row(database,
                     "SELECT iif((SELECT total(games) FROM totals WHERE player = ?1 AND "
                     "category ->> 'shared' ISNULL) < ?2, 0, (SELECT count(*) FROM seats WHERE "
                     "player = ?1 AND played > 0 AND category ->> 'shared' ISNULL) >= ?2) AS has",
                     player, limit);
    return row.next() && row.number<bool>("has");
}

void erase_unplayed(Transaction& change, const std::string& player) {
    constexpr int kept = 10;
    store::Query unplayed(change.database,
                          "SELECT game FROM seats INDEXED BY unfinished "
                          "WHERE player = ? AND NOT finished AND played = 0 "
                          "AND category ->> 'shared' ISNULL ORDER BY game DESC LIMIT -1 OFFSET ?",
                          player, kept);
    for (const GameId id :
         unplayed.rows([](const auto& row) { return row.template number<GameId>("game"); })) {
        store::GameRows(change.database).erase(id);
    }
}

}  // namespace arcade::hosted::solo_game_rows
