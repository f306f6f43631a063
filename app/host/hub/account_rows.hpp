#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/host/hub/transaction.hpp"

// The part of the list of guests that guests may read. A player is an account's own name, which
// never changes and is compared byte for byte. Only the host turns what is typed into one.

namespace arcade::hosted {

/// The player who has that name in any spelling. A name that nobody has yet comes back as it is
/// written, and what cannot be a name is an error.
using FindPlayer = std::function<Result<std::string>(std::string_view typed)>;

/// Every player, and whether they are banned.
using Roster = std::map<std::string, bool>;

namespace account_rows {

[[nodiscard]] Roster roster(store::Database& database);
[[nodiscard]] std::vector<std::string> not_banned(store::Database& database);
[[nodiscard]] bool has_player(store::Database& database, std::string_view player);
/// With everyone who has anything stored, whether or not the table has them.
[[nodiscard]] Roster every_owner(store::Database& database);

void put(Transaction& change, const std::string& player, bool banned);

}  // namespace account_rows
}  // namespace arcade::hosted
