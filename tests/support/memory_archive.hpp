#pragma once

#include <deque>
#include <map>

#include "engine/core/archive.hpp"

namespace arcade::test {

/// Saved data that a test can set up and look at.
class MemoryArchive final : public Archive, public Preferences {
public:
    struct Kept {
        Record record;
        Summary summary;
        /// What every move is refused with, as by a host that cannot save.
        std::optional<Error> refusal;
        std::int64_t recency = 1;
    };

    std::unique_ptr<Journal> begin(const Record& record, const Summary& summary) override;
    Result<SavedGame> open(GameId id) override;
    Result<Record> record(GameId id) override;
    Status erase(GameId id) override;
    std::optional<Listing> latest_unfinished(std::string_view kind) override;
    std::vector<Listing> list(const HistoryPage& page) override;
    std::vector<LastPlayed> played_from(LastPlayed first, int count) override;
    std::vector<Totals> totals() override { return given_totals; }

    Fields recall(std::string_view name) override { return lookup(preferences, name); }
    void remember(std::string_view name, const Fields& fields) override {
        preferences[std::string(name)] = overlaid(recall(name), fields);
    }

    /// A game's id is its index.
    std::deque<Kept> games;
    std::vector<Totals> given_totals;
    std::map<std::string, Fields, std::less<>> preferences;

private:
    [[nodiscard]] Listing listing(std::int64_t index) const;

    std::int64_t last_recency_ = 1;
};

}  // namespace arcade::test
