#include "app/host/hub/solo_game_rows.hpp"

#include "app/store/game_rows.hpp"
#include "app/store/query.hpp"

namespace arcade::hosted::solo_game_rows {

std::int64_t count(store::Database& database, const std::string& player) {
    store::Query row(database,
                     "SELECT count(*) AS games FROM seats "
                     "WHERE player = ? AND played > 0 AND category ->> 'shared' ISNULL",
                     player);
    return row.next() ? row.number("games") : 0;
}

void erase_unplayed(Transaction& change, const std::string& player) {
    constexpr int kept = 10;
    store::Query unplayed(change.database,
                          "SELECT game FROM seats WHERE player = ? AND NOT finished AND played = 0 "
                          "AND category ->> 'shared' ISNULL ORDER BY game DESC LIMIT -1 OFFSET ?",
                          player, kept);
    for (const GameId id :
         unplayed.rows([](const auto& row) { return row.template number<GameId>("game"); })) {
        store::GameRows(change.database).erase(id);
    }
}

}  // namespace arcade::hosted::solo_game_rows
