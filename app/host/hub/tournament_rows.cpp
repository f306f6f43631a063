#include "app/host/hub/tournament_rows.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/store/json.hpp"
#include "app/store/query.hpp"
#include "engine/core/text.hpp"

namespace arcade::hosted::tournament_rows {
namespace {

using store::Query;
using tournament::Act;
using tournament::Format;
using tournament::Stage;
using tournament::Tournament;

std::string folded(std::string_view title) {
    return lower_case(to_nfc(title));
}

Id id_in(const Query& row) {
    return row.number<Id>("id");
}

std::int64_t last_event_of(store::Database& database, Id id) {
    Query row(database, "SELECT max(number) AS last FROM tournament_events WHERE tournament = ?",
              id);
    return row.next() ? row.number("last") : 0;
}

tournament::Snapshot without_events(const Query& row) {
    const auto terms = Terms::decode(row.text("kind"), store::fields_from_json(row.text("terms")));
    const auto format = row.number<Format>("format");
    if (!terms || format < Format::swiss || format > Format::knockout) {
        return nullptr;
    }
    return std::make_shared<Tournament>(tournament::Options{
        row.text("title"), row.text("maker"), format, *terms, row.number<int>("rounds"),
        row.number<bool>("slow"), GameId{-row.number("id")}});
}

tournament::Event event_in(const Query& row) {
    return {row.number<Act>("act"),
            row.text("player"),
            row.text("other"),
            row.number<int>("round"),
            row.number<int>("game"),
            row.number<tournament::Outcome>("outcome"),
            row.number<GameId>("match_id"),
            row.number<int>("rating"),
            row.text("organiser")};
}

}  // namespace

Entry Reader::read(store::Database& database, Id id) {
    Query options(database, "SELECT * FROM tournaments WHERE id = ?", id);
    if (!options.next()) {
        return {};
    }
    const std::int64_t last = last_event_of(database, id);
    Entry entry = entries_[id];
    // Another file may have taken the place of the one that was read.
    if (!entry.tournament || entry.last_event > last ||
        entry.tournament->title() != options.text("title")) {
        entry = {id, without_events(options)};
    }
    if (entry.tournament && entry.last_event < last) {
        auto later = std::make_shared<Tournament>(*entry.tournament);
        Query row(database,
                  "SELECT * FROM tournament_events WHERE tournament = ? AND number BETWEEN ? AND ? "
                  "ORDER BY number",
                  id, entry.last_event + 1, last);
        while (row.next()) {
            // Only one that follows events lost from a damaged file is refused, and the rest hold.
            static_cast<void>(later->apply(event_in(row)));
        }
        entry = {id, std::move(later), last};
    }
    return entries_[id] = entry;
}

void Reader::forget_all_but(std::span<const Id> ids) {
    std::erase_if(entries_,
                  [&](const auto& entry) { return std::ranges::count(ids, entry.first) == 0; });
}

std::optional<Id> find(store::Database& database, std::string_view title) {
    Query row(database, "SELECT id FROM tournaments WHERE folded_title = ?", folded(title));
    return row.next() ? std::optional(id_in(row)) : std::nullopt;
}

std::vector<Id> unfinished(store::Database& database) {
    return Query(database, "SELECT id FROM tournaments WHERE stage < ? ORDER BY +id DESC",
                 Stage::finished)
        .rows(id_in);
}

std::vector<Id> past(store::Database& database, int most) {
    return Query(database, "SELECT id FROM tournaments WHERE stage = ? ORDER BY id DESC LIMIT ?",
                 Stage::finished, most)
        .rows(id_in);
}

Result<Id> add(Transaction& change, const tournament::Options& options) {
    // One that never started is of no interest, and gives its title back.
    Query called_off(change.database,
                     "DELETE FROM tournaments WHERE stage = ? AND (maker = ? OR folded_title = ?) "
                     "RETURNING id",
                     Stage::called_off, options.maker, folded(options.title));
    for (const Id id : called_off.rows(id_in)) {
        Query(change.database, "DELETE FROM tournament_events WHERE tournament = ?", id).run();
    }
    if (find(change.database, options.title)) {
        return Error{fmt::format("There is already a tournament called {}. Choose another title.",
                                 quote(options.title))};
    }
    Query open(change.database,
               "SELECT count(*) AS everybodys, total(maker = ?) AS own FROM tournaments "
               "WHERE stage < ?",
               options.maker, Stage::finished);
    open.next();
    if (open.number("own") >= tournament::limits::unfinished_of_a_maker) {
        return Error{fmt::format("You have {} unfinished tournaments, which is the most. End one.",
                                 tournament::limits::unfinished_of_a_maker)};
    }
    if (open.number("everybodys") >= tournament::limits::unfinished) {
        return Error{fmt::format("This arcade has {} unfinished tournaments, which is the most.",
                                 tournament::limits::unfinished)};
    }
    Query(change.database, "INSERT INTO tournaments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          options.title, folded(options.title), options.maker, options.terms.kind,
          store::to_json(options.terms.encode()), options.format, options.rounds, options.slow,
          Stage::open)
        .run();
    change.tell_lobby();
    return Id{change.database.getLastInsertRowid()};
}

bool is_current(store::Database& database, const Entry& entry) {
    return last_event_of(database, entry.id) == entry.last_event;
}

void append(Transaction& change, const Entry& entry, std::span<const tournament::Event> events,
            const Tournament& after) {
    bool concerns_all = after.is_over();
    for (std::int64_t number = entry.last_event; const tournament::Event& event : events) {
        Query(change.database,
              "INSERT INTO tournament_events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", entry.id,
              ++number, event.act, event.player, event.other, event.round, event.game,
              event.outcome, event.match, event.rating, event.by)
            .run();
        concerns_all = concerns_all || is_organisers(event.act);
        change.tell_player(event.player);
        if (const tournament::Game* game = after.game(event.act == Act::pair ? 0 : event.game)) {
            change.tell_room(game->match);
        }
    }
    Query(change.database, "UPDATE tournaments SET stage = ? WHERE id = ?", after.stage(), entry.id)
        .run();
    for (int player = 0; concerns_all && player < after.size(); ++player) {
        change.tell_player(after.name(player));
    }
    change.tell_room(after.options().room);
    change.tell_lobby();
}

}  // namespace arcade::hosted::tournament_rows
