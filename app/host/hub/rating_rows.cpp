#include "app/host/hub/rating_rows.hpp"

#include <algorithm>

#include "app/store/game_rows.hpp"
#include "app/store/json.hpp"
#include "app/store/query.hpp"

namespace arcade::hosted::rating_rows {
namespace {

using store::Query;

const std::string not_banned = "player NOT IN (SELECT player FROM accounts WHERE banned)";

struct RatedPlayer {
    Rating rating;
    std::int64_t games = 0;
};

/// With the deviation that whole days away have added.
Rating rating_in(const Query& row) {
    constexpr std::int64_t nanoseconds_a_day = day * 1'000'000;
    const std::int64_t days =
        (static_cast<std::int64_t>(store::now()) - row.number("played")) / nanoseconds_a_day;
    return after_days_away({row.real("value"), row.real("deviation"), row.real("volatility")},
                           static_cast<double>(days));
}

RatedPlayer rated_player(store::Database& database, const std::string& player) {
    Query row(database, "SELECT * FROM ratings WHERE player = ? ORDER BY number DESC LIMIT 1",
              player);
    return row.next() ? RatedPlayer{rating_in(row), row.number("number")} : RatedPlayer{};
}

}  // namespace

void rate(Transaction& change, GameId match, const std::array<std::string, 2>& players,
          GameResult result) {
    const std::array before{rated_player(change.database, players[0]),
                            rated_player(change.database, players[1])};
    for (const int own : {0, 1}) {
        const Rating after = after_game(before[own].rating, before[1 - own].rating,
                                        own == 0 ? result : reversed(result));
        Query(change.database, "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", players[own],
              before[own].games + 1, match, store::now(), before[own].rating.value, after.value,
              after.deviation, after.volatility)
            .run();
        set_score(change, rating_board, {players[own], after.rounded()});
    }
}

RatingChange change_in(store::Database& database, GameId match, const std::string& player) {
    Query row(database, "SELECT * FROM ratings WHERE player = ? AND game = ?", player, match);
    if (!row.next()) {
        return {rated_player(database, player).rating.rounded(), std::nullopt};
    }
    return {Rating{row.real("before")}.rounded(), Rating{row.real("value")}.rounded()};
}

Results record_between(store::Database& database, const std::string& first,
                       const std::string& other) {
    Query row(database,
              "SELECT total(own.wins) AS wins, total(own.losses) AS losses, "
              "total(own.draws) AS draws FROM seats AS own CROSS JOIN seats AS theirs USING (game) "
              "WHERE own.player = ? AND theirs.player = ? "
              "AND own.category ->> 'shared' IN ('rated', 'friendly')",
              first, other);
    row.next();
    return {row.number("wins"), row.number("losses"), row.number("draws")};
}

void set_score(Transaction& change, std::string_view board, const Leader& entry) {
    Query(change.database, "REPLACE INTO scores VALUES (?, ?, ?)", board, entry.name, entry.score)
        .run();
    change.tell_lobby();
}

std::vector<Leader> leaders(store::Database& database, std::string_view board, int most) {
    std::vector<Leader> best = Query(database,
                                     "SELECT * FROM scores WHERE board = ? AND " + not_banned +
                                         " ORDER BY score DESC, player",
                                     board)
                                   .rows([&](const Query& row) {
                                       Leader leader{row.text("player"), row.number("score")};
                                       leader.provisional =
                                           board == rating_board &&
                                           rated_player(database, leader.name).rating.provisional();
                                       return leader;
                                   });
    std::ranges::stable_partition(best, std::not_fn(&Leader::provisional));
    best.resize(std::min<std::size_t>(best.size(), most));
    return best;
}

std::vector<Leader> table_leaders(store::Database& database, std::string_view kind,
                                  const TableScore& score, int most) {
    std::vector<Leader> best;
    Query row(
        database,
        "SELECT player, sums FROM totals WHERE kind = ? AND category ->> 'shared' = 'table' AND " +
            not_banned,
        kind);
    while (row.next()) {
        if (const std::optional<std::int64_t> earned =
                score(store::tallies_from_json(row.text("sums")))) {
            best.push_back({row.text("player"), *earned});
        }
    }
    std::ranges::stable_sort(best, std::greater(), &Leader::score);
    best.resize(std::min<std::size_t>(best.size(), most));
    return best;
}

}  // namespace arcade::hosted::rating_rows
