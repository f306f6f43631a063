#include "app/host/hub/rating_rows.hpp"

#include <algorithm>
#include <set>

#include "app/store/game_rows.hpp"
#include "app/store/json.hpp"
#include "app/store/query.hpp"

namespace arcade::hosted::rating_rows {
namespace {

using store::Query;

const std::string not_banned =
    "player NOT IN (SELECT player FROM accounts INDEXED BY banned_accounts WHERE banned)";

/// The ratings that were not provisional after their last games, so that finding the best of them
/// does not mean passing all the others.
constexpr std::string_view established_board = "established-rating";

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

void note_established(store::Database& database, const std::string& player, const Rating& rating) {
    if (rating.provisional()) {
        Query(database, "DELETE FROM scores WHERE board = ? AND player = ?", established_board,
              player)
            .run();
    } else {
        Query(database, "REPLACE INTO scores VALUES (?, ?, ?)", established_board, player,
              rating.rounded())
            .run();
    }
}

Query best_first(store::Database& database, std::string_view board) {
    return {database,
            "SELECT player, score FROM scores WHERE board = ? AND " + not_banned +
                " ORDER BY score DESC, player",
            board};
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
        note_established(change.database, players[own], after);
    }
}

RatingChange change_in(store::Database& database, GameId match, const std::string& player) {
    Query row(database,
              "SELECT * FROM ratings INDEXED BY ratings_by_game WHERE player = ? AND game = ?",
              player, match);
    if (!row.next()) {
        return {rated_player(database, player).rating.rounded(), std::nullopt};
    }
    return {Rating{row.real("before")}.rounded(), Rating{row.real("value")}.rounded()};
}

void rebuild_established(store::Database& database) {
    Query(database, "DELETE FROM scores WHERE board = ?", established_board).run();
    for (const std::string& player :
         Query(database, "SELECT player FROM scores WHERE board = ?", rating_board)
             .rows([](const Query& row) { return row.text("player"); })) {
        note_established(database, player, rated_player(database, player).rating);
    }
}

void set_score(Transaction& change, std::string_view board, const Leader& entry) {
    Query(change.database, "REPLACE INTO scores VALUES (?, ?, ?)", board, entry.name, entry.score)
        .run();
    change.tell_lobby();
}

std::vector<Leader> leaders(store::Database& database, std::string_view board, int most) {
    std::vector<Leader> best;
    std::set<std::string> established;
    const bool is_rating = board == rating_board;
    if (is_rating) {
        for (Query row = best_first(database, established_board);
             std::ssize(best) < most && row.next();) {
            // Days away can make it provisional again.
            if (!rated_player(database, row.text("player")).rating.provisional()) {
                best.push_back({row.text("player"), row.number("score")});
                established.insert(best.back().name);
            }
        }
    }
    for (Query row = best_first(database, board); std::ssize(best) < most && row.next();) {
        if (!established.contains(row.text("player"))) {
            best.push_back({row.text("player"), row.number("score"), is_rating});
        }
    }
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
