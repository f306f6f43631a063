#include "tests/support/memory_archive.hpp"

namespace arcade::test {
namespace {

class MemoryJournal final : public Journal {
public:
    explicit MemoryJournal(MemoryArchive::Kept& kept)
        : kept_(kept), known_moves_(kept.record.moves.size()) {}

    Status append(std::string_view move, const Summary& after) override {
        if (kept_.record.moves.size() != known_moves_) {
            return Error{"This game has gone on in another window."};
        }
        kept_.record.moves.emplace_back(move);
        kept_.summary = after;
        ++known_moves_;
        return {};
    }

private:
    MemoryArchive::Kept& kept_;
    std::size_t known_moves_;
};

}  // namespace

std::unique_ptr<Journal> MemoryArchive::begin(const Record& record, const Summary& summary) {
    games.push_back({record, summary});
    return std::make_unique<MemoryJournal>(games.back());
}

Result<SavedGame> MemoryArchive::open(GameId id) {
    Kept& kept = games.at(static_cast<std::size_t>(id));
    return SavedGame{kept.record, std::make_unique<MemoryJournal>(kept)};
}

std::optional<Listing> MemoryArchive::latest_unfinished(std::string_view kind) {
    for (std::int64_t i = std::ssize(games) - 1; i >= 0; --i) {
        if (!games[i].summary.finished && (kind.empty() || games[i].record.kind == kind)) {
            return listing(i);
        }
    }
    return std::nullopt;
}

std::vector<Listing> MemoryArchive::list(std::optional<GameId> before, int count) {
    std::vector<Listing> page;
    const auto end = static_cast<std::int64_t>(before.value_or(GameId{std::ssize(games)}));
    for (std::int64_t i = end - 1; i >= 0 && std::ssize(page) < count; --i) {
        if (!games[i].record.moves.empty()) {
            page.push_back(listing(i));
        }
    }
    return page;
}

Listing MemoryArchive::listing(std::int64_t index) const {
    const auto& [record, summary] = games[index];
    return {GameId{index},      record.kind,      summary.category, summary.headline,
            "2026-01-02 03:04", summary.finished, summary.assisted};
}

}  // namespace arcade::test
