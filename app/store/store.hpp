#pragma once

#include <memory>
#include <string>

#include "app/store/journal_mode.hpp"
#include "app/store/locations.hpp"
#include "engine/core/archive.hpp"

namespace arcade::store {

class Outbox;

/// One player's saved data, in an SQLite file that is created when there is first something to
/// keep. Nothing throws for a bad disk: what cannot be written is held in memory, and is tried
/// again at every later call and at the end. For use from one thread.
class Store final : public Archive, public Preferences {
public:
    /// The kind of disk is found out if it is not given.
    Store(std::string directory, std::string player, std::optional<Disk> disk = std::nullopt);

    /// A run's first write is slow, so `begin` and `open` leave it until this is called, once the
    /// game is on the screen. Otherwise it comes with the first move.
    void catch_up();

    /// One short sentence on what is wrong with the saved data. Empty when all is well.
    [[nodiscard]] std::string warning() const;

    std::unique_ptr<Journal> begin(const Record& record, const Summary& summary) override;
    Result<SavedGame> open(GameId id) override;
    std::optional<Listing> latest_unfinished(std::string_view kind) override;
    std::vector<Listing> list(std::optional<GameId> before, int count) override;
    std::vector<Totals> totals() override;

    Fields recall(std::string_view name) override;
    void remember(std::string_view name, const Fields& fields) override;

private:
    /// Shared with the journals.
    std::shared_ptr<Outbox> outbox_;
};

}  // namespace arcade::store
