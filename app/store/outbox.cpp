#include "app/store/outbox.hpp"

#include <algorithm>

#include "app/store/totals.hpp"

namespace arcade::store {
namespace {

/// Whether the file holds no move of this game but those that we know to be there.
bool untouched(const GameRow& stored, const LiveGame& game) {
    const std::vector<std::string>& theirs = stored.record.moves;
    const std::vector<std::string>& ours = game.row.record.moves;
    return theirs.size() + game.unsaved.size() <= ours.size() &&
           std::equal(theirs.begin(), theirs.end(), ours.begin());
}

/// The game's id, or nothing if another copy has advanced it.
std::optional<GameId> save(Tables& tables, const LiveGame& game) {
    const GameRow& row = game.row;
    std::optional<GameRow> stored = tables.game(row.id);
    if (stored && stored->begun != row.begun) {
        stored.reset();
    }
    if (stored && !untouched(*stored, game)) {
        return std::nullopt;
    }
    const GameId id = stored ? stored->id : tables.insert(row);
    tables.update(id, row);
    if (!row.record.moves.empty()) {
        const bool counted = stored && !stored->record.moves.empty();
        Totals totals = tables.totals(row.record.kind, row.summary.category);
        add_progress(totals, counted ? std::optional(stored->summary) : std::nullopt, row.summary,
                     game.unsaved);
        tables.put(totals);
    }
    return id;
}

}  // namespace

Outbox::~Outbox() {
    file_.be_patient();
    flush();
}

void Outbox::hold(const std::shared_ptr<LiveGame>& game) {
    std::erase(games_, game);
    games_.push_back(game);
    untried_ = true;
}

void Outbox::catch_up() {
    if (untried_) {
        flush();
    }
}

void Outbox::send(const std::shared_ptr<LiveGame>& game) {
    hold(game);
    flush();
}

void Outbox::send(std::string_view name, const Fields& preference) {
    preferences_[std::string(name)] = overlaid(waiting_preference(name), preference);
    flush();
}

void Outbox::read(const std::function<void(const Tables&)>& query) {
    flush();
    file_.read([&](SQLite::Database& database) { query(Tables(database, player_)); });
}

GameId Outbox::lend_id(const std::shared_ptr<LiveGame>& game) {
    auto found = std::ranges::find(lent_, game);
    if (found == lent_.end()) {
        found = lent_.insert(found, game);
    }
    return GameId{lent_.begin() - found - 1};
}

std::shared_ptr<LiveGame> Outbox::lent(GameId id) const {
    const std::int64_t index = -1 - static_cast<std::int64_t>(id);
    return index >= 0 && index < std::ssize(lent_) ? lent_[index] : nullptr;
}

void Outbox::flush() {
    untried_ = false;
    if (games_.empty() && preferences_.empty()) {
        return;
    }
    // Nothing in memory may change until the commit has succeeded.
    std::vector<std::optional<GameId>> ids;
    const bool committed = file_.write([&](SQLite::Database& database) {
        Tables tables(database, player_);
        ids.clear();
        for (const auto& game : games_) {
            ids.push_back(save(tables, *game));
        }
        for (const auto& [name, preference] : preferences_) {
            tables.put(name, overlaid(tables.preference(name), preference));
        }
    });
    if (!committed) {
        return;
    }
    for (std::size_t i = 0; i < ids.size(); ++i) {
        LiveGame& game = *games_[i];
        game.superseded = !ids[i];
        game.row.id = ids[i].value_or(game.row.id);
        game.unsaved.clear();
    }
    games_.clear();
    preferences_.clear();
}

}  // namespace arcade::store
