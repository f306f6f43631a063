#pragma once

#include "app/store/database.hpp"

namespace arcade::host {

inline constexpr int guest_schema_version = 3;

/// Of guests.db. 0 for an empty file.
[[nodiscard]] int guest_schema_in(store::Database& database);

/// Brings guests.db to that version, within the caller's transaction.
void upgrade_guests(store::Database& database, int version);

}  // namespace arcade::host
