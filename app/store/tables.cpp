#include "app/store/tables.hpp"

#include <array>
#include <ctime>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "app/store/json.hpp"
#include "engine/core/text.hpp"

namespace arcade::store {
namespace {

/// A statement whose parameters are bound in order.
class Query {
public:
    template <class... Values>
    Query(SQLite::Database& database, const std::string& sql, const Values&... values)
        : statement_(database, sql) {
        int index = 0;
        (bind(++index, values), ...);
    }

    void run() { statement_.exec(); }
    bool next() { return statement_.executeStep(); }

    [[nodiscard]] std::string text(const char* column) const {
        return statement_.getColumn(column).getString();
    }

    template <class T = std::int64_t>
    [[nodiscard]] T number(const char* column) const {
        return static_cast<T>(statement_.getColumn(column).getInt64());
    }

    [[nodiscard]] Results results() const {
        return {number("wins"), number("losses"), number("draws")};
    }

private:
    void bind(int index, const std::string& text) { statement_.bind(index, text); }

    template <class Number>
    void bind(int index, Number number) {
        statement_.bind(index, static_cast<std::int64_t>(number));
    }

    SQLite::Statement statement_;
};

std::string local_time(Moment moment) {
    const std::time_t seconds = static_cast<std::int64_t>(moment) / 1'000'000'000;
    std::tm parts{};
    localtime_r(&seconds, &parts);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &parts)};
}

std::string joined(const std::vector<std::string>& moves) {
    std::string text;
    for (const std::string& move : moves) {
        text.append(text.empty() ? "" : " ").append(move);
    }
    return text;
}

std::string select_listings(const char* which) {
    return std::string("SELECT id, kind, category, headline, played, finished, assisted ") +
           "FROM games WHERE player = ? AND " + which + " LIMIT ?";
}

std::vector<Listing> read_listings(Query rows) {
    std::vector<Listing> listings;
    while (rows.next()) {
        listings.push_back({rows.number<GameId>("id"), rows.text("kind"), rows.text("category"),
                            rows.text("headline"), local_time(rows.number<Moment>("played")),
                            rows.number<bool>("finished"), rows.number<bool>("assisted")});
    }
    return listings;
}

Totals read_totals(const Query& row) {
    return {.kind = row.text("kind"),
            .category = row.text("category"),
            .games = row.number("games"),
            .assisted_games = row.number("assisted_games"),
            .results = row.results(),
            .streak = row.number("streak"),
            .best_streak = row.number("best_streak"),
            .sums = tallies_from_json(row.text("sums")),
            .peaks = tallies_from_json(row.text("peaks"))};
}

}  // namespace

Listing listing_of(const GameRow& game) {
    const Summary& summary = game.summary;
    return {game.id,          game.record.kind,        summary.category,
            summary.headline, local_time(game.played), summary.finished,
            summary.assisted};
}

std::optional<GameRow> Tables::game(GameId id) const {
    Query row(database_, "SELECT * FROM games WHERE id = ? AND player = ?", id, player_);
    if (!row.next()) {
        return std::nullopt;
    }
    const std::string moves = row.text("moves");
    const std::vector<std::string_view> words = split(moves, " ");
    return GameRow{.id = id,
                   .begun = row.number<Moment>("begun"),
                   .played = row.number<Moment>("played"),
                   .record = {.kind = row.text("kind"),
                              .options = fields_from_json(row.text("options")),
                              .seed = row.number<Seed>("seed"),
                              .moves = {words.begin(), words.end()}},
                   .summary = {.category = row.text("category"),
                               .headline = row.text("headline"),
                               .finished = row.number<bool>("finished"),
                               .assisted = row.number<bool>("assisted"),
                               .results = row.results(),
                               .sums = tallies_from_json(row.text("sums")),
                               .peaks = tallies_from_json(row.text("peaks"))}};
}

std::vector<Listing> Tables::unfinished(const std::string& kind, int count) const {
    if (kind.empty()) {
        // A game that was left before its first move is forgotten once another has begun.
        return read_listings({database_,
                              select_listings("NOT finished AND (moves <> '' OR id = "
                                              "(SELECT max(id) FROM games WHERE player = ?)) "
                                              "ORDER BY played DESC"),
                              player_, player_, count});
    }
    return read_listings({database_,
                          select_listings("kind = ? AND NOT finished ORDER BY played DESC"),
                          player_, kind, count});
}

std::vector<Listing> Tables::history(GameId before, int count) const {
    return read_listings({database_, select_listings("id < ? AND moves <> '' ORDER BY id DESC"),
                          player_, before, count});
}

std::vector<Totals> Tables::totals() const {
    Query rows(database_, "SELECT * FROM totals WHERE player = ? ORDER BY kind, category", player_);
    std::vector<Totals> all;
    while (rows.next()) {
        all.push_back(read_totals(rows));
    }
    return all;
}

Totals Tables::totals(const std::string& kind, const std::string& category) const {
    Query row(database_, "SELECT * FROM totals WHERE player = ? AND kind = ? AND category = ?",
              player_, kind, category);
    return row.next() ? read_totals(row) : Totals{.kind = kind, .category = category};
}

Fields Tables::preference(const std::string& name) const {
    Query row(database_, "SELECT fields FROM preferences WHERE player = ? AND name = ?", player_,
              name);
    return row.next() ? fields_from_json(row.text("fields")) : Fields{};
}

GameId Tables::insert(const GameRow& game) {
    Query(database_,
          "INSERT INTO games VALUES (NULL, ?, ?, 0, ?, ?, ?, ?, '', 0, 0, 0, 0, 0, '', '', '')",
          player_, game.begun, game.record.kind, to_json(game.record.options), game.record.seed,
          game.summary.category)
        .run();
    return GameId{database_.getLastInsertRowid()};
}

void Tables::update(GameId id, const GameRow& game) {
    const Summary& summary = game.summary;
    Query(database_,
          "UPDATE games SET played = ?, headline = ?, finished = ?, assisted = ?, wins = ?, "
          "losses = ?, draws = ?, sums = ?, peaks = ?, moves = ? WHERE id = ?",
          game.played, summary.headline, summary.finished, summary.assisted, summary.results.wins,
          summary.results.losses, summary.results.draws, to_json(summary.sums),
          to_json(summary.peaks), joined(game.record.moves), id)
        .run();
}

void Tables::put(const Totals& totals) {
    Query(database_, "REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", player_,
          totals.kind, totals.category, totals.games, totals.assisted_games, totals.results.wins,
          totals.results.losses, totals.results.draws, totals.streak, totals.best_streak,
          to_json(totals.sums), to_json(totals.peaks))
        .run();
}

void Tables::put(const std::string& name, const Fields& preference) {
    Query(database_, "REPLACE INTO preferences VALUES (?, ?, ?)", player_, name,
          to_json(preference))
        .run();
}

}  // namespace arcade::store
