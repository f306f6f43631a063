#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "app/host/hub/transaction.hpp"
#include "engine/hosted/tournament/desk.hpp"

// Tournaments and their events.

namespace arcade::hosted::tournament_rows {

enum class Id : std::int64_t {};

/// A tournament as far as it has been read.
struct Entry {
    Id id{};
    tournament::Snapshot tournament;
    std::int64_t last_event = 0;
};

/// Remembers what it has read, so that each event is replayed once. It must not be used after an
/// `append` in the same transaction, which may yet be rolled back.
class Reader {
public:
    /// Without a tournament if there is none.
    [[nodiscard]] Entry read(store::Database& database, Id id);
    void forget_all_but(std::span<const Id> ids);

private:
    std::map<Id, Entry> entries_;
};

[[nodiscard]] std::optional<Id> find(store::Database& database, std::string_view title);
// The newest first.
[[nodiscard]] std::vector<Id> unfinished(store::Database& database);
[[nodiscard]] std::vector<Id> past(store::Database& database, int most);

/// Refuses a title that is taken, and one tournament too many.
Result<Id> add(Transaction& change, const tournament::Options& options);

/// Whether nothing has been added since it was read.
[[nodiscard]] bool is_current(store::Database& database, const Entry& entry);
/// The events led from the entry, which is current, to `after`.
void append(Transaction& change, const Entry& entry, std::span<const tournament::Event> events,
            const tournament::Tournament& after);

}  // namespace arcade::hosted::tournament_rows
