#include "app/store/store.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/store/shared_journal.hpp"
#include "app/store/write_queue.hpp"
#include "engine/core/text.hpp"

namespace arcade::store {
namespace {

class SoloJournal final : public Journal {
public:
    SoloJournal(std::shared_ptr<WriteQueue> queue, std::shared_ptr<LiveGame> game)
        : queue_(std::move(queue)), game_(std::move(game)) {}

    Status append(std::size_t ply, std::string_view move, std::span<const Summary> after) override {
        if (!game_->superseded && game_->record.moves.size() == ply) {
            game_->record.moves.emplace_back(move);
            const Summary summary = std::exchange(game_->summary, after.front());
            const Moment played = std::exchange(game_->played, now());
            game_->unsaved.push_back(game_->summary.results);
            queue_->add(game_);
            queue_->flush();
            if (!game_->unsaved.empty() && queue_->file().purpose() == Purpose::guest) {
                game_->record.moves.pop_back();
                game_->summary = summary;
                game_->played = played;
                game_->unsaved.pop_back();
                return move_not_kept(queue_->file());
            }
            if (!game_->superseded) {
                return {};
            }
        }
        closed_ = true;
        return Error{"This game has gone on in another window."};
    }

    [[nodiscard]] bool closed() const override { return closed_; }

private:
    std::shared_ptr<WriteQueue> queue_;
    std::shared_ptr<LiveGame> game_;
    bool closed_ = false;
};

/// A game that is ahead of the file is listed under an id below zero, made from its index.
GameId id_in_memory(std::size_t index) {
    return GameId{-1 - static_cast<std::int64_t>(index)};
}

std::shared_ptr<LiveGame> game_in_memory(const WriteQueue& queue, GameId id) {
    const WriteQueue::Games& games = queue.games();
    for (std::size_t index = 0; index < games.size(); ++index) {
        const std::shared_ptr<LiveGame>& game = games[index];
        if (game && (id == id_in_memory(index) || (game->waiting && id == game->id))) {
            return game;
        }
    }
    return nullptr;
}

struct StoredGame {
    Moment begun{};
    Record record;
    SeatRow seat;
};

/// Only a game in which the player has a seat.
std::optional<StoredGame> stored_game(WriteQueue& queue, GameId id) {
    std::optional<StoredGame> stored;
    queue.read([&](const GameRows& rows) {
        stored.reset();
        const std::vector<SeatRow> seats = rows.seats(id);
        const auto own = std::ranges::find(seats, queue.player(), &SeatRow::player);
        if (std::optional<Record> record = own == seats.end() ? std::nullopt : rows.record(id)) {
            stored = StoredGame{*rows.begun(id), *std::move(record), *own};
        }
    });
    return stored;
}

Error unreadable() {
    return {"That game could not be read from the saved data."};
}

}  // namespace

Store::Store(std::string directory, std::string player, FileOptions options)
    : queue_(std::make_shared<WriteQueue>(std::move(directory), std::move(player),
                                          std::move(options))) {}

void Store::flush() {
    queue_->flush();
}

bool Store::has_unsaved() const {
    return !queue_->empty();
}

Status Store::finish() {
    queue_->file().set_wait(DataFile::Wait{200});
    flush();
    std::int64_t moves = 0;
    for (const std::shared_ptr<LiveGame>& game : queue_->games()) {
        moves += game ? std::ssize(game->unsaved) : 0;
    }
    if (moves == 0) {
        return {};
    }
    return Error{fmt::format("{} could not be saved, and {} lost: {}.", counted(moves, "move"),
                             moves == 1 ? "is" : "are", queue_->file().problem())};
}

std::string Store::warning() const {
    return queue_->file().warning();
}

std::shared_ptr<DataFile> Store::file() const {
    return {queue_, &queue_->file()};
}

NamedFields Store::recall_for_all(std::string_view name) {
    NamedFields all;
    queue_->read([&](const GameRows& rows) {
        for (const std::string& player : rows.players()) {
            all[player] = rows.preference(player, std::string(name));
        }
    });
    return all;
}

Status Store::change_player(std::string player) {
    flush();
    if (has_unsaved()) {
        return Error{"This player's progress is not saved yet: " + queue_->file().problem() + "."};
    }
    queue_->change_player(std::move(player));
    return {};
}

std::unique_ptr<Journal> Store::begin(const Record& record, const Summary& summary) {
    auto game = std::make_shared<LiveGame>(LiveGame{{}, now(), {}, record, summary});
    game->summary.started = false;
    queue_->add(game);
    return std::make_unique<SoloJournal>(queue_, std::move(game));
}

Result<SavedGame> Store::open(GameId id) {
    std::optional<StoredGame> stored = stored_game(*queue_, id);
    std::shared_ptr<LiveGame> game = game_in_memory(*queue_, id);
    if (!game && !stored) {
        return unreadable();
    }
    if (!game && stored->record.is_shared()) {
        auto journal = std::make_unique<SharedJournal>(file(), id, stored->record);
        return SavedGame{std::move(stored->record), std::move(journal), stored->seat.seat, id};
    }
    if (!game) {
        game =
            std::make_shared<LiveGame>(LiveGame{id, stored->begun, stored->seat.played,
                                                std::move(stored->record), stored->seat.summary});
        queue_->add(game);
    }
    return SavedGame{game->record, std::make_unique<SoloJournal>(queue_, game)};
}

Result<Record> Store::record(GameId id) {
    std::optional<StoredGame> stored = stored_game(*queue_, id);
    if (const std::shared_ptr<LiveGame> game = game_in_memory(*queue_, id)) {
        return game->record;
    }
    return stored ? Result<Record>(std::move(stored->record)) : unreadable();
}

Status Store::erase(GameId id) {
    flush();
    Status erased;
    const bool committed = queue_->file().write([&](Database& database) {
        GameRows rows(database);
        const std::vector<SeatRow> seats = rows.seats(id);
        const std::optional<Record> game = rows.record(id);
        if (game && game->is_shared()) {
            erased = Error{"A game with other people is theirs too, and cannot be deleted."};
        } else if (seats.empty() || seats.front().player != queue_->player()) {
            erased = unreadable();
        } else {
            rows.erase(id);
        }
    });
    if (!committed) {
        return Error{"It was not deleted: " + queue_->file().problem() + "."};
    }
    if (erased) {
        queue_->forget(id);
    }
    return erased;
}

std::optional<Listing> Store::latest_unfinished(std::string_view kind) {
    const WriteQueue::Games& games = queue_->games();
    std::vector<Listing> found;
    queue_->read([&](const GameRows& rows) {
        found = rows.unfinished(queue_->player(), std::string(kind),
                                static_cast<int>(games.size()) + 1);
    });
    // The file is out of date on the games that wait, and they are newer than all in it.
    std::erase_if(found, [&](const Listing& game) { return game_in_memory(*queue_, game.id); });
    std::optional<Listing> latest = found.empty() ? std::nullopt : std::optional(found.front());
    std::pair order{latest && latest->summary.started, Moment{}};
    for (std::size_t index = 0; index < games.size(); ++index) {
        const LiveGame* const game = games[index].get();
        if (game != nullptr && game->waiting && !game->summary.finished &&
            (kind.empty() || game->record.kind == kind) &&
            std::pair(game->summary.started, game->played) >= order) {
            order = {game->summary.started, game->played};
            latest = {id_in_memory(index), game->record.kind, local_time(game->played),
                      game->summary};
        }
    }
    return latest;
}

std::vector<Listing> Store::list(const HistoryPage& page) {
    std::vector<Listing> games;
    queue_->read([&](const GameRows& rows) { games = rows.history(queue_->player(), page); });
    return games;
}

std::vector<LastPlayed> Store::played_from(LastPlayed first, int count) {
    std::vector<LastPlayed> games;
    queue_->read(
        [&](const GameRows& rows) { games = rows.played_from(queue_->player(), first, count); });
    return games;
}

std::vector<Totals> Store::totals() {
    std::vector<Totals> all;
    queue_->read([&](const GameRows& rows) { all = rows.totals(queue_->player()); });
    return all;
}

Fields Store::recall(std::string_view name) {
    Fields stored;
    queue_->read([&](const GameRows& rows) {
        stored = rows.preference(queue_->player(), std::string(name));
    });
    for (const auto& [field, value] : queue_->waiting_preference(name)) {
        stored[field] = value;
    }
    return stored;
}

void Store::remember(std::string_view name, const Fields& fields) {
    queue_->add(name, fields);
    flush();
}

void Store::remember_all(const NamedFields& preferences) {
    for (const auto& [name, fields] : preferences) {
        queue_->add(name, fields);
    }
    flush();
}

}  // namespace arcade::store
