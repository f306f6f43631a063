#include "app/store/write_queue.hpp"

#include <algorithm>

namespace arcade::store {
namespace {

bool is_waiting(const std::shared_ptr<LiveGame>& game) {
    return game && game->waiting;
}

/// The game's id, or nothing if another copy has advanced it.
std::optional<GameId> save(GameRows& rows, const std::string& player, const LiveGame& game) {
    GameId id = game.id;
    if (rows.begun(id) != game.begun) {
        id = rows.add_game(game.record, game.begun);
    }
    // A rescue may have kept the game but not its seat.
    std::vector<SeatRow> seats = rows.seats(id);
    if (seats.empty()) {
        rows.add_seat(id, Seat{}, player, game.summary);
        seats = rows.seats(id);
    }
    const std::vector<std::string>& moves = game.record.moves;
    const std::size_t stored = rows.move_count(id);
    if (stored + game.unsaved.size() > moves.size()) {
        return std::nullopt;
    }
    for (std::size_t ply = stored; ply < moves.size(); ++ply) {
        static_cast<void>(rows.add_move(id, ply, moves[ply]));
    }
    if (stored < moves.size() || (stored > 0 && seats.front().played == Moment{})) {
        rows.update_seat(id, game.record.kind, seats.front(), game.played, game.summary,
                         game.unsaved);
    }
    return id;
}

}  // namespace

void WriteQueue::add(const std::shared_ptr<LiveGame>& game) {
    game->waiting = true;
    if (std::ranges::find(games_, game) == games_.end()) {
        forget(game->id);
        games_.push_back(game);
    }
}

void WriteQueue::add(std::string_view name, const Fields& preference) {
    preferences_[std::string(name)] = overlaid(waiting_preference(name), preference);
}

void WriteQueue::forget(GameId id) {
    for (std::shared_ptr<LiveGame>& game : games_) {
        if (game && game->id == id && id != GameId{}) {
            game.reset();
        }
    }
}

bool WriteQueue::empty() const {
    return preferences_.empty() && std::ranges::none_of(games_, is_waiting);
}

void WriteQueue::flush() {
    write_all();
    if (requeue_for_new_file()) {
        write_all();
    }
}

void WriteQueue::read(const std::function<void(const GameRows&)>& query) {
    const auto run = [&](Database& database) { query(GameRows(database)); };
    flush();
    file_.read(run);
    if (requeue_for_new_file()) {
        flush();
        file_.read(run);
    }
}

bool WriteQueue::requeue_for_new_file() {
    const int replacements = file_.replacements() + file_.rescues();
    if (std::exchange(known_replacements_, replacements) == replacements) {
        return false;
    }
    for (const std::shared_ptr<LiveGame>& game : games_) {
        if (game) {
            game->waiting = true;
        }
    }
    return true;
}

void WriteQueue::write_all() {
    if (empty()) {
        return;
    }
    // Nothing in memory may change until the commit has succeeded.
    std::map<std::size_t, std::optional<GameId>> ids;
    const bool committed = file_.write([&](Database& database) {
        GameRows rows(database);
        for (std::size_t index = 0; index < games_.size(); ++index) {
            if (is_waiting(games_[index])) {
                ids[index] = save(rows, player_, *games_[index]);
            }
        }
        for (const auto& [name, preference] : preferences_) {
            rows.put(player_, name, overlaid(rows.preference(player_, name), preference));
        }
    });
    if (!committed) {
        return;
    }
    for (const auto& [index, id] : ids) {
        LiveGame& game = *games_[index];
        game.superseded = !id;
        game.id = id.value_or(game.id);
        game.waiting = false;
        game.unsaved.clear();
        if (game.superseded || game.summary.finished) {
            games_[index].reset();
        }
    }
    preferences_.clear();
}

}  // namespace arcade::store
