#include "app/store/game_rows.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <iterator>
#include <limits>

#include "app/store/json.hpp"
#include "app/store/query.hpp"
#include "app/store/totals.hpp"

namespace arcade::store {
namespace {

Results read_results(const Query& row) {
    return {row.number("wins"), row.number("losses"), row.number("draws")};
}

Summary read_summary(const Query& row) {
    return {.category = fields_from_json(row.text("category")),
            .started = row.number<bool>("started"),
            .finished = row.number<bool>("finished"),
            .assisted = row.number<bool>("assisted"),
            .results = read_results(row),
            .sums = tallies_from_json(row.text("sums")),
            .peaks = tallies_from_json(row.text("peaks"))};
}

Listing read_listing(const Query& row) {
    return {row.number<GameId>("game"), row.text("kind"), local_time(row.number<Moment>("played")),
            read_summary(row)};
}

Totals read_totals(const Query& row) {
    return {.kind = row.text("kind"),
            .category = fields_from_json(row.text("category")),
            .games = row.number("games"),
            .assisted_games = row.number("assisted_games"),
            .results = read_results(row),
            .streak = row.number("streak"),
            .best_streak = row.number("best_streak"),
            .sums = tallies_from_json(row.text("sums")),
            .peaks = tallies_from_json(row.text("peaks"))};
}

/// Its parameters are the player, the kind and the limit. Each choice has an index of its own, so
/// the kind is named only if there is one.
std::string select_listings(const std::string& kind, const std::string& which) {
    return "SELECT seats.*, kind FROM seats CROSS JOIN games ON id = game WHERE player = ?1 AND " +
           std::string(kind.empty() ? "" : "game_kind = ?2 AND ") + which + " LIMIT ?3";
}

LastPlayed read_last_played(const Query& row) {
    return {row.number("recency"), row.number<GameId>("game")};
}

}  // namespace

Moment now() {
    return Moment{std::chrono::system_clock::now().time_since_epoch() /
                  std::chrono::nanoseconds(1)};
}

std::string local_time(Moment moment) {
    const std::time_t seconds = static_cast<std::int64_t>(moment) / 1'000'000'000;
    std::tm parts{};
    localtime_r(&seconds, &parts);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &parts)};
}

std::int64_t GameRows::schema_changes() const {
    Query row(database_, "PRAGMA schema_version");
    return row.next() ? row.number("schema_version") : 0;
}

std::optional<Moment> GameRows::begun(GameId id) const {
    Query row(database_, "SELECT begun FROM games WHERE id = ?", id);
    return row.next() ? std::optional(row.number<Moment>("begun")) : std::nullopt;
}

std::optional<Record> GameRows::record(GameId id) const {
    Query row(database_, "SELECT * FROM games WHERE id = ?", id);
    if (!row.next()) {
        return std::nullopt;
    }
    Record record{row.text("kind"), fields_from_json(row.text("options")), row.number<Seed>("seed"),
                  moves_from(id, 0)};
    const bool is_whole =
        record.moves.empty()
            ? !Query(database_, "SELECT 1 FROM seats WHERE game = ? AND played > 0", id).next()
            : record.moves.size() == move_count(id);
    return is_whole ? std::optional(std::move(record)) : std::nullopt;
}

std::size_t GameRows::move_count(GameId id) const {
    Query row(database_, "SELECT ply FROM moves WHERE game = ? ORDER BY ply DESC LIMIT 1", id);
    return row.next() ? row.number<std::size_t>("ply") + 1 : 0;
}

std::vector<std::string> GameRows::moves_from(GameId id, std::size_t ply) const {
    return Query(database_, "SELECT move FROM moves WHERE game = ? AND ply >= ? ORDER BY ply", id,
                 ply)
        .rows([](const Query& row) { return row.text("move"); });
}

std::vector<SeatRow> GameRows::seats(GameId id) const {
    return Query(database_, "SELECT * FROM seats WHERE game = ? ORDER BY seat", id)
        .rows([](const Query& row) {
            return SeatRow{row.number<Seat>("seat"), row.text("player"),
                           row.number<Moment>("played"), read_summary(row)};
        });
}

std::vector<Listing> GameRows::unfinished(const std::string& player, const std::string& kind,
                                          int count) const {
    const auto select = [&](const std::string& which) {
        return Query(database_, select_listings(kind, "NOT finished AND " + which), player, kind,
                     count)
            .rows(read_listing);
    };
    const std::string latest_first = " ORDER BY started DESC, recency DESC, game DESC";
    if (!kind.empty()) {
        return select("true" + latest_first);
    }
    std::vector<Listing> games = select("started IN (0, 1) AND recency > 0" + latest_first);
    // Continue forgets a game that was left before its first move, once another has begun.
    if (std::ssize(games) < count) {
        std::ranges::move(
            select("played = 0 AND game = (SELECT max(game) FROM seats WHERE player = ?1)"),
            std::back_inserter(games));
    }
    return games;
}

std::vector<Listing> GameRows::history(const std::string& player, const HistoryPage& page) const {
    constexpr GameId beyond_all{std::numeric_limits<std::int64_t>::max()};
    const std::string which = page.only_unfinished ? "NOT finished AND " : "";
    return Query(database_,
                 select_listings(page.kind, which + "game < ?4 AND played > 0 ORDER BY game DESC"),
                 player, page.kind, std::max(page.count, 0), page.before.value_or(beyond_all))
        .rows(read_listing);
}

std::vector<LastPlayed> GameRows::played_from(const std::string& player, LastPlayed first,
                                              int count) const {
    return Query(database_,
                 "SELECT recency, game FROM seats WHERE player = ? AND (recency, game) >= (?, ?) "
                 "ORDER BY recency, game LIMIT ?",
                 player, first.recency, first.game, count)
        .rows(read_last_played);
}

std::vector<Totals> GameRows::totals(const std::string& player) const {
    return Query(database_, "SELECT * FROM totals WHERE player = ? ORDER BY kind, category", player)
        .rows(read_totals);
}

std::vector<std::string> GameRows::players() const {
    // From each name to the next by the indices, where DISTINCT would read every row.
    return Query(database_, R"(
WITH RECURSIVE known (name) AS (
    SELECT ''
    UNION ALL
    SELECT (SELECT min(next) FROM (
        SELECT min(player) AS next FROM seats WHERE player > known.name
        UNION ALL SELECT min(player) FROM totals WHERE player > known.name
        UNION ALL SELECT min(player) FROM preferences WHERE player > known.name))
    FROM known WHERE name NOTNULL)
SELECT name FROM known WHERE name <> '')")
        .rows([](const Query& row) { return row.text("name"); });
}

Fields GameRows::preference(const std::string& player, const std::string& name) const {
    Query row(database_, "SELECT fields FROM preferences WHERE player = ? AND name = ?", player,
              name);
    return row.next() ? fields_from_json(row.text("fields")) : Fields{};
}

GameId GameRows::add_game(const Record& record, Moment moment) {
    Query(database_, "INSERT INTO games VALUES (NULL, ?, ?, ?, ?)", moment, record.kind,
          to_json(record.options), record.seed)
        .run();
    const GameId id{database_.getLastInsertRowid()};
    // A file rescued from damage may hold pieces of a game whose own row was lost.
    Query(database_, "DELETE FROM moves WHERE game = ?", id).run();
    Query(database_, "DELETE FROM seats WHERE game = ?", id).run();
    return id;
}

void GameRows::restore(GameId id, const Record& record) {
    Query(database_, "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?)", id, now(), record.kind,
          to_json(record.options), record.seed)
        .run();
    Query stored(database_, "SELECT count(*) AS plies FROM moves WHERE game = ? AND ply < ?", id,
                 record.moves.size());
    if (stored.next() && stored.number<std::size_t>("plies") < record.moves.size()) {
        for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
            static_cast<void>(add_move(id, ply, record.moves[ply]));
        }
    }
}

void GameRows::add_seat(GameId id, Seat seat, const std::string& player, const Summary& summary) {
    Query(database_,
          "INSERT INTO seats VALUES (?1, ?, ?, 0, ?, 0, 0, 0, 0, 0, 0, '{}', '{}', 0, "
          "coalesce((SELECT kind FROM games WHERE id = ?1), ''))",
          id, seat, player, to_json(summary.category))
        .run();
}

bool GameRows::add_move(GameId id, std::size_t ply, const std::string& move) {
    return Query(database_, "INSERT OR IGNORE INTO moves VALUES (?, ?, ?)", id, ply, move).run() >
           0;
}

void GameRows::update_seat(GameId id, const std::string& kind, const SeatRow& before, Moment played,
                           const Summary& after, std::span<const Results> trail) {
    Query(database_,
          "UPDATE seats SET played = ?, assisted = ?, wins = ?, losses = ?, draws = ?, sums = ?, "
          "peaks = ? WHERE game = ? AND seat = ?",
          played, after.assisted, after.results.wins, after.results.losses, after.results.draws,
          to_json(after.sums), to_json(after.peaks), id, before.seat)
        .run();
    put_last(id, before, played, after);

    const std::string category = to_json(after.category);
    Query row(database_, "SELECT * FROM totals WHERE player = ? AND kind = ? AND category = ?",
              before.player, kind, category);
    Totals sum = row.next() ? read_totals(row) : Totals{};
    add_progress(sum, before.played > Moment{} ? std::optional(before.summary) : std::nullopt,
                 after, trail);
    Query(database_, "REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          before.player, kind, category, sum.games, sum.assisted_games, sum.results.wins,
          sum.results.losses, sum.results.draws, sum.streak, sum.best_streak, to_json(sum.sums),
          to_json(sum.peaks))
        .run();
}

/// These columns are in several indexes, and most moves need not rewrite them. Recency starts from
/// the time, so that a deleted game's is not given out again, but never goes back with the clock.
void GameRows::put_last(GameId id, const SeatRow& before, Moment played, const Summary& after) {
    const std::vector<LastPlayed> last =
        Query(database_,
              "SELECT recency, game FROM seats WHERE player = ? AND recency > 0 "
              "ORDER BY recency DESC, game DESC LIMIT 1",
              before.player)
            .rows(read_last_played);
    if (last.empty() || last.front().game != id || after.started != before.summary.started ||
        after.finished != before.summary.finished) {
        Query(database_,
              "UPDATE seats SET started = ?, finished = ?, recency = max(?, ? + 1) "
              "WHERE game = ? AND seat = ?",
              after.started, after.finished, played, last.empty() ? 0 : last.front().recency, id,
              before.seat)
            .run();
    }
}

void GameRows::erase(GameId id) {
    Query(database_, "DELETE FROM moves WHERE game = ?", id).run();
    Query(database_, "DELETE FROM seats WHERE game = ?", id).run();
    Query(database_, "DELETE FROM games WHERE id = ?", id).run();
}

void GameRows::put(const std::string& player, const std::string& name, const Fields& preference) {
    Query(database_, "REPLACE INTO preferences VALUES (?, ?, ?)", player, name, to_json(preference))
        .run();
}

}  // namespace arcade::store
