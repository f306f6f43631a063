#include "tests/support/memory_archive.hpp"

#include <algorithm>

namespace arcade::test {
namespace {

class MemoryJournal final : public Journal {
public:
    MemoryJournal(MemoryArchive::Kept& kept, std::int64_t& last_recency)
        : kept_(kept), last_recency_(last_recency) {}

    Status append(std::size_t ply, std::string_view move, std::span<const Summary> after) override {
        closed_ = kept_.record.moves.size() != ply;
        if (closed_) {
            return Error{"This game has gone on in another window."};
        }
        if (kept_.refusal) {
            return *kept_.refusal;
        }
        kept_.record.moves.emplace_back(move);
        kept_.summary = after.front();
        kept_.recency = ++last_recency_;
        return {};
    }

    [[nodiscard]] bool closed() const override { return closed_; }

    std::vector<std::string> moves_from(std::size_t ply) override {
        return {kept_.record.moves.begin() + static_cast<std::ptrdiff_t>(ply),
                kept_.record.moves.end()};
    }

private:
    MemoryArchive::Kept& kept_;
    std::int64_t& last_recency_;
    bool closed_ = false;
};

}  // namespace

std::unique_ptr<Journal> MemoryArchive::begin(const Record& record, const Summary& summary) {
    games.push_back({record, summary});
    return std::make_unique<MemoryJournal>(games.back(), last_recency_);
}

Result<SavedGame> MemoryArchive::open(GameId id) {
    Kept& kept = games.at(static_cast<std::size_t>(id));
    return SavedGame{kept.record, std::make_unique<MemoryJournal>(kept, last_recency_)};
}

std::optional<Listing> MemoryArchive::latest_unfinished(std::string_view kind) {
    for (std::int64_t i = std::ssize(games) - 1; i >= 0; --i) {
        if (!games[i].summary.finished && (kind.empty() || games[i].record.kind == kind)) {
            return listing(i);
        }
    }
    return std::nullopt;
}

Result<Record> MemoryArchive::record(GameId id) {
    return games.at(static_cast<std::size_t>(id)).record;
}

Status MemoryArchive::erase(GameId id) {
    // Its place is kept, since a game's id is its index.
    games.at(static_cast<std::size_t>(id)) = {.summary = {.finished = true}};
    return {};
}

std::vector<Listing> MemoryArchive::list(const HistoryPage& page) {
    std::vector<Listing> found;
    const auto end = static_cast<std::int64_t>(page.before.value_or(GameId{std::ssize(games)}));
    for (std::int64_t i = end - 1; i >= 0 && std::ssize(found) < page.count; --i) {
        const Record& kept = games[i].record;
        if (!kept.moves.empty() && (page.kind.empty() || kept.kind == page.kind) &&
            !(page.only_unfinished && games[i].summary.finished)) {
            found.push_back(listing(i));
        }
    }
    return found;
}

std::vector<LastPlayed> MemoryArchive::played_from(LastPlayed first, int count) {
    std::vector<LastPlayed> found;
    for (std::int64_t i = 0; i < std::ssize(games); ++i) {
        if (const LastPlayed place{games[i].recency, GameId{i}};
            place >= first && !games[i].record.moves.empty()) {
            found.push_back(place);
        }
    }
    std::ranges::sort(found);
    found.resize(std::min<std::size_t>(found.size(), count));
    return found;
}

Listing MemoryArchive::listing(std::int64_t index) const {
    return {GameId{index}, games[index].record.kind, "2026-01-02 03:04", games[index].summary};
}

}  // namespace arcade::test
