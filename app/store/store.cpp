#include "app/store/store.hpp"

#include <algorithm>
#include <ctime>
#include <limits>
#include <ranges>

#include "app/store/outbox.hpp"

namespace arcade::store {
namespace {

Moment now() {
    std::timespec time{};
    std::timespec_get(&time, TIME_UTC);
    return Moment{std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec};
}

class StoreJournal final : public Journal {
public:
    StoreJournal(std::shared_ptr<Outbox> outbox, std::shared_ptr<LiveGame> game)
        : outbox_(std::move(outbox)),
          game_(std::move(game)),
          known_moves_(game_->row.record.moves.size()) {}

    Status append(std::string_view move, const Summary& after) override {
        GameRow& row = game_->row;
        if (!game_->superseded && row.record.moves.size() == known_moves_) {
            row.record.moves.emplace_back(move);
            row.summary = after;
            row.played = now();
            game_->unsaved.push_back(after.results);
            ++known_moves_;
            outbox_->send(game_);
            if (!game_->superseded) {
                return {};
            }
        }
        return Error{"This game has gone on in another window."};
    }

private:
    std::shared_ptr<Outbox> outbox_;
    std::shared_ptr<LiveGame> game_;
    std::size_t known_moves_;
};

/// The game of that id that is ahead of the file, if there is one.
std::shared_ptr<LiveGame> waiting_game(const Outbox& outbox, GameId id) {
    const Outbox::Games& games = outbox.waiting_games();
    const auto found = std::ranges::find(games, id, [](const auto& game) { return game->row.id; });
    return found == games.end() ? nullptr : *found;
}

}  // namespace

Store::Store(std::string directory, std::string player, std::optional<Disk> disk)
    : outbox_(std::make_shared<Outbox>(std::move(directory), std::move(player), disk)) {}

void Store::catch_up() {
    outbox_->catch_up();
}

std::string Store::warning() const {
    return outbox_->warning();
}

std::unique_ptr<Journal> Store::begin(const Record& record, const Summary& summary) {
    const Moment begun = now();
    auto game = std::make_shared<LiveGame>(LiveGame{{{}, begun, begun, record, summary}});
    outbox_->hold(game);
    return std::make_unique<StoreJournal>(outbox_, std::move(game));
}

Result<SavedGame> Store::open(GameId id) {
    std::optional<GameRow> stored;
    outbox_->read([&](const Tables& tables) { stored = tables.game(id); });
    std::shared_ptr<LiveGame> game = id < GameId{} ? outbox_->lent(id) : waiting_game(*outbox_, id);
    if (!game && stored) {
        game = std::make_shared<LiveGame>(LiveGame{*std::move(stored)});
        if (!game->row.summary.finished) {
            outbox_->hold(game);
        }
    }
    if (!game) {
        return Error{"That game could not be read from the saved data."};
    }
    return SavedGame{game->row.record, std::make_unique<StoreJournal>(outbox_, game)};
}

std::optional<Listing> Store::latest_unfinished(std::string_view kind) {
    const Outbox::Games& waiting = outbox_->waiting_games();
    std::vector<Listing> stored;
    outbox_->read([&](const Tables& tables) {
        stored = tables.unfinished(std::string(kind), static_cast<int>(waiting.size()) + 1);
    });
    const auto newest_first = std::views::reverse(waiting);
    const auto latest = std::ranges::find_if(newest_first, [&](const auto& game) {
        return !game->row.summary.finished && (kind.empty() || game->row.record.kind == kind);
    });
    if (latest != newest_first.end()) {
        Listing listing = listing_of((*latest)->row);
        listing.id = outbox_->lend_id(*latest);
        return listing;
    }
    // What still waits has been finished, though the file does not know it.
    std::erase_if(stored, [&](const Listing& game) { return waiting_game(*outbox_, game.id); });
    return stored.empty() ? std::nullopt : std::optional(stored.front());
}

std::vector<Listing> Store::list(std::optional<GameId> before, int count) {
    constexpr GameId beyond_all{std::numeric_limits<std::int64_t>::max()};
    std::vector<Listing> page;
    outbox_->read([&](const Tables& tables) {
        page = tables.history(before.value_or(beyond_all), std::max(count, 0));
    });
    return page;
}

std::vector<Totals> Store::totals() {
    std::vector<Totals> all;
    outbox_->read([&](const Tables& tables) { all = tables.totals(); });
    return all;
}

Fields Store::recall(std::string_view name) {
    Fields stored;
    outbox_->read([&](const Tables& tables) { stored = tables.preference(std::string(name)); });
    return overlaid(stored, outbox_->waiting_preference(name));
}

void Store::remember(std::string_view name, const Fields& fields) {
    outbox_->send(name, fields);
}

}  // namespace arcade::store
