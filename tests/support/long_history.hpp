#pragma once

#include <string>
#include <string_view>

#include <SQLiteCpp/Database.h>
#include <fmt/core.h>

namespace arcade::test {

/// Gives a file of the current version so many more games: copies of those whose seats meet the
/// condition. The copies are older, so the history still begins as it did.
inline void lengthen_history(const std::string& file, int games, std::string_view which = "true") {
    SQLite::Database(file, SQLite::OPEN_READWRITE)
        .exec(fmt::format(R"(
        BEGIN;
        UPDATE games SET id = id + {0};
        UPDATE moves SET game = game + {0};
        UPDATE seats SET game = game + {0}, recency = recency + iif(recency > 0, {0}, 0);
        CREATE TEMP TABLE copies AS
            WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter LIMIT {0})
            SELECT game AS old FROM counter CROSS JOIN seats
            WHERE player = 'tester' AND ({1}) LIMIT {0};
        INSERT INTO games SELECT copies.rowid, begun, kind, options, seed
            FROM copies JOIN games ON id = old;
        INSERT INTO moves SELECT copies.rowid, ply, move FROM copies JOIN moves ON game = old;
        INSERT INTO seats SELECT copies.rowid, seat, player, played, category, started, finished,
            assisted, wins, losses, draws, sums, peaks, iif(recency > 0, copies.rowid, 0), game_kind
            FROM copies JOIN seats ON game = old;
        UPDATE totals SET games = (SELECT count(*) FROM seats
            WHERE (player, category) = (totals.player, totals.category));
        COMMIT)",
                          games, which));
}

}  // namespace arcade::test
