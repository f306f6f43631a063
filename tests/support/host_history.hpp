#pragma once

#include <string>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace arcade::test {

/// Of the regulars: ada0 and bo0, ada1 and bo1, and so on.
inline constexpr int regular_pairs = 10;

/// Fills a stopped host's new arcade.db with what guests called p0, p1 and so on leave behind. All
/// of it is in proportion to their number. For each there are 20 finished rated matches, half of
/// them between two regulars. Each two have a match of days under way, with its chat, and there are
/// tournaments that were ended early, and one called cup that 32 have joined.
inline void add_host_history(const std::string& host_folder, int guests) {
    SQLite::Database file(host_folder + "/arcade.db", SQLite::OPEN_READWRITE);
    file.exec(fmt::format("CREATE TEMP TABLE size AS SELECT {} AS guests, {} AS pairs", guests,
                          regular_pairs));
    file.exec(R"(
        BEGIN;
        CREATE TEMP TABLE terms AS SELECT json_object('clock', '3 days', 'columns', '7',
            'connect', '4', 'rated', 'yes', 'rows', '6') AS terms;
        CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (
            SELECT 0 UNION ALL SELECT i + 1 FROM c, size WHERE i + 1 < guests * 20.5) SELECT i FROM c;
        CREATE TEMP TABLE pairing AS
            SELECT i + 1 AS id, true AS over,
                iif(i % 2, 'ada' || (i / 2 % pairs), 'p' || (i / 2 % guests)) AS opener,
                iif(i % 2, 'bo' || (i / 2 % pairs), 'p' || ((i / 2 + 7) % guests)) AS second
            FROM n, size WHERE i < guests * 20
            UNION ALL SELECT i + 1, false, 'p' || (i * 2 % guests), 'p' || (i * 2 % guests + 1)
            FROM n, size WHERE i >= guests * 20;

        INSERT INTO games SELECT id, id, 'connect4', json_set(terms, '$.shared', 'match',
            '$.begun', '0', '$.opener', opener, '$.second', second), id FROM pairing, terms;
        INSERT INTO moves SELECT id, i, (i % 2) || '@0:' || iif(i % 2, 'A', 'D')
            FROM pairing CROSS JOIN (SELECT i FROM n LIMIT 7) WHERE over OR i < 2;
        INSERT INTO seats SELECT id, i, iif(i, second, opener), id, '{"shared":"rated"}', 1, over, 0,
            over AND NOT i, over AND i, 0, '{}', '{}', id, 'connect4'
            FROM pairing CROSS JOIN (SELECT i FROM n LIMIT 2);
        INSERT INTO totals SELECT player, 'connect4', category, count(*), 0, sum(wins), sum(losses),
            0, 0, 0, '{}', '{}' FROM seats GROUP BY player;
        INSERT INTO totals SELECT 'p' || i, 'blackjack', '{"shared":"table"}', 1, 0, 0, 0, 0, 0, 0,
            json_object('judged/unassisted', 100, 'right/unassisted', i % 100), '{}'
            FROM n, size WHERE i < guests;
        INSERT INTO ratings SELECT player, row_number() OVER (PARTITION BY player ORDER BY game),
            game, unixepoch() * 1000000000, 1500, 1200 + game % 601, 60 + game % 3 * 50, 0.06
            FROM seats WHERE finished;
        INSERT INTO scores SELECT 'rating', player, value
            FROM (SELECT player, value, max(number) FROM ratings GROUP BY player);
        INSERT OR IGNORE INTO accounts SELECT DISTINCT NULL, player, 0 FROM seats;

        INSERT INTO rooms SELECT id, 0, opener, 3 * 86400000, 0, 2 FROM pairing WHERE NOT over;
        INSERT INTO chat SELECT NULL, id, -60000, opener, 'Good luck!'
            FROM pairing CROSS JOIN (SELECT i FROM n LIMIT 20) WHERE NOT over;
        INSERT INTO chat SELECT NULL, 0, -60000, 'p0', 'Anyone?' FROM n LIMIT 50;
        INSERT INTO challenges SELECT NULL, second, 'p' || (id % guests), 'connect4', terms, 0, 0, 0, 0
            FROM pairing, terms, size WHERE NOT over AND second <> 'p' || (id % guests);

        INSERT INTO tournaments SELECT NULL, 'cup', 'cup', 'p0', 'connect4', terms, 0, 0, 0, 0 FROM terms;
        INSERT INTO tournament_events SELECT 1, i + 1, 0, 'p' || i, '', 0, 0, 0, 0, 1500, ''
            FROM n LIMIT 32;
        INSERT INTO tournaments SELECT NULL, 'old' || i, 'old' || i, 'p0', 'connect4', terms, 0, 0, 0, 2
            FROM n, terms, size WHERE i < guests;
        INSERT INTO tournament_events SELECT tournaments.id, key + 1, value ->> 0, value ->> 1, '', 0, 0, 0, 0,
            1500, '' FROM tournaments, json_each('[[0, "p0"], [0, "p1"], [3, ""], [10, ""]]')
            WHERE stage = 2;
        COMMIT)");
}

}  // namespace arcade::test
