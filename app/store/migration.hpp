#pragma once

#include <functional>
#include <memory>

namespace arcade::store {

class Database;

/// Is told the percentage done, but only of an upgrade that is long enough to notice.
using Progress = std::function<void(int)>;

/// 0 for an empty file. A file restored from a dump has lost its pragmas, so its tables tell.
[[nodiscard]] int version_of(Database& database);

/// Brings the file to the current version, within the caller's transaction.
void migrate(Database& database, const Progress& progress);
/// The same, as far as that version.
void migrate_to(int target, Database& database, const Progress& progress = {});

/// For reading an old file that cannot be written to.
[[nodiscard]] std::unique_ptr<Database> migrated_copy(Database& database, const Progress& progress);

}  // namespace arcade::store
