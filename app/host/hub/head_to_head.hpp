#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/host/hub/transaction.hpp"

// How each two guests have fared against each other. It follows from their seats, and is kept so
// that nobody has to read through those.

namespace arcade::hosted::head_to_head {

/// The results are the first player's. A match without any does not count.
void add(Transaction& change, GameId match, const std::array<std::string, 2>& players,
         const Results& results);
/// Works it all out afresh.
void rebuild(store::Database& database);

[[nodiscard]] Results record_between(store::Database& database, const std::string& first,
                                     const std::string& other);
/// The first player's seat in the latest of their matches that is unfinished or has a result.
[[nodiscard]] std::optional<Seat> last_seat(store::Database& database, const std::string& first,
                                            const std::string& other);

}  // namespace arcade::hosted::head_to_head
