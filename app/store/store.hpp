#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "app/store/data_file.hpp"
#include "app/store/locations.hpp"
#include "engine/core/archive.hpp"

namespace arcade::store {

class WriteQueue;

using NamedFields = std::map<std::string, Fields, std::less<>>;

/// One player's saved data, in an SQLite file that is created when there is first something to
/// keep. Nothing throws for a bad disk: what cannot be written is held in memory, and is tried
/// again at every later call and at the end. For use from one thread.
class Store : public Archive, public Preferences {
public:
    Store(std::string directory, std::string player, FileOptions options = {});

    /// Tries to write what waits. A run's first write is slow, so `begin` and `open` leave it until
    /// this is called, once the game is on the screen. Otherwise it comes with the first move.
    void flush();
    [[nodiscard]] bool has_unsaved() const;

    /// A last try at saving, which says what is lost if it fails.
    Status finish();

    /// One short sentence on what is wrong with the saved data. Empty when all is well.
    [[nodiscard]] std::string warning() const;

    [[nodiscard]] std::shared_ptr<DataFile> file() const;

    /// That preference of everyone who has anything in the file, by player.
    [[nodiscard]] NamedFields recall_for_all(std::string_view name);
    /// Becomes another player's store, unless something of this one's cannot be saved. No game may
    /// be open.
    Status change_player(std::string player);

    std::unique_ptr<Journal> begin(const Record& record, const Summary& summary) override;
    Result<SavedGame> open(GameId id) override;
    Result<Record> record(GameId id) override;
    Status erase(GameId id) override;
    std::optional<Listing> latest_unfinished(std::string_view kind) override;
    std::vector<Listing> list(const HistoryPage& page) override;
    std::vector<LastPlayed> played_from(LastPlayed first, int count) override;
    std::vector<Totals> totals() override;

    Fields recall(std::string_view name) override;
    void remember(std::string_view name, const Fields& fields) override;
    /// In one transaction.
    void remember_all(const NamedFields& preferences);

private:
    /// Shared with the journals.
    std::shared_ptr<WriteQueue> queue_;
};

}  // namespace arcade::store
