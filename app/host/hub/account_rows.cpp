#include "app/host/hub/account_rows.hpp"

#include "app/store/query.hpp"

namespace arcade::hosted::account_rows {

using store::Query;

Roster roster(store::Database& database) {
    Roster found;
    for (Query row(database, "SELECT player, banned FROM accounts"); row.next();) {
        found[row.text("player")] = row.number<bool>("banned");
    }
    return found;
}

std::vector<std::string> not_banned(store::Database& database) {
    return Query(database, "SELECT player FROM accounts WHERE NOT banned ORDER BY player")
        .rows([](const Query& row) { return row.text("player"); });
}

bool has_player(store::Database& database, std::string_view player) {
    return Query(database, "SELECT 1 FROM accounts WHERE player = ?", player).next();
}

Roster every_owner(store::Database& database) {
    Roster found = roster(database);
    Query row(database,
              "SELECT DISTINCT player FROM seats UNION SELECT player FROM totals "
              "UNION SELECT player FROM preferences UNION SELECT player FROM ratings "
              "UNION SELECT player FROM scores UNION SELECT challenger FROM challenges");
    while (row.next()) {
        found.try_emplace(row.text("player"), false);
    }
    return found;
}

void put(Transaction& change, const std::string& player, bool banned) {
    Query(change.database, "REPLACE INTO accounts VALUES (NULL, ?, ?)", player, banned).run();
    change.tell_lobby();
}

}  // namespace arcade::hosted::account_rows
