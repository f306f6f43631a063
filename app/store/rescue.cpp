#include "app/store/rescue.hpp"

#include <stdexcept>

#include <SQLiteCpp/Transaction.h>

#include "app/store/damage.hpp"
#include "app/store/database.hpp"
#include "app/store/migration.hpp"
#include "app/store/salvage.hpp"
#include "app/store/schema.hpp"

namespace arcade::store {
namespace {

/// A game that has lost a part is closed, so that nobody goes on from a wrong position or loses it
/// on time. A player who still has it open brings it back with their next move.
constexpr const char* close_broken_games = R"(
-- Any query by category would fail on these.
DELETE FROM seats WHERE NOT json_valid(category);
DELETE FROM totals WHERE NOT json_valid(category);

CREATE TEMP TABLE kept AS
    SELECT id, (SELECT count(*) FROM moves WHERE game = id) AS plies,
        (SELECT coalesce(max(ply) + 1, 0) FROM moves WHERE game = id) AS expected,
        (SELECT max(played) FROM seats WHERE game = id) AS played
    FROM games;

CREATE TEMP TABLE broken AS
    SELECT id FROM kept LEFT JOIN rooms ON game = id
    WHERE kept.plies <> coalesce(rooms.plies, expected) OR (kept.plies > 0) <> coalesce(played > 0, 0)
    UNION SELECT game FROM (
        SELECT game FROM moves UNION SELECT game FROM seats UNION SELECT game FROM rooms
        UNION SELECT game FROM ratings WHERE game > 0 EXCEPT SELECT id FROM games);

UPDATE seats SET finished = 1 WHERE game IN broken;
DELETE FROM rooms WHERE game IN broken;

INSERT OR IGNORE INTO rooms
    SELECT id, 0, '', NULL, 0, plies FROM kept
    WHERE id IN (SELECT game FROM seats WHERE NOT finished AND category ->> 'shared' NOTNULL);

-- Each of these two can stand in for the other. A rating that is known only by its score is unsettled.
INSERT OR IGNORE INTO ratings SELECT player, 1, 0, 0, score, score, 350, 0.06 FROM scores
    WHERE board = 'rating' AND player NOT IN (SELECT player FROM ratings);
INSERT OR IGNORE INTO scores SELECT 'rating', player, round(value)
    FROM (SELECT player, value, max(number) FROM ratings GROUP BY player);

-- A game without players, so that no new one takes the id of one that is lost.
INSERT INTO games SELECT last + 1, 0, '', '{}', 0 FROM (SELECT max(id) AS last FROM broken)
    WHERE last > (SELECT coalesce(max(id), 0) FROM games);
)";

}  // namespace

Rescue rescue_games(const std::string& path, std::chrono::milliseconds wait) {
    Rescue rescue;
    rescue.set_aside_as =
        set_aside_and_refill(path, wait, [&](const std::string& damaged, Database& empty) {
            PageReader pages(damaged);
            if (pages.user_version() > schema_version) {
                throw std::runtime_error("it is from a newer version of the arcade");
            }
            SQLite::Transaction transaction(empty);
            salvage(pages, empty, schema_version,
                    [](Database& database, int version) { migrate_to(version, database); });
            empty.exec(close_broken_games);
            rescue.games_kept =
                empty.execAndGet("SELECT count(*) FROM kept WHERE plies > 0 AND id NOT IN broken");
            rescue.games_broken = empty.execAndGet("SELECT count(*) FROM broken");
            transaction.commit();
        });
    return rescue;
}

}  // namespace arcade::store
