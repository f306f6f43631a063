#pragma once

#include <string>

namespace SQLite {
class Database;
}  // namespace SQLite

// A commit with a rollback journal waits for the disk four times, which a player can feel. One with
// a write-ahead log does not wait, but it relies on shared memory, so it is unsafe across hosts and
// cannot even be read on a full or read-only disk. Hence the log is used only on a local disk and
// only during play, and a file at rest is always in rollback mode.

namespace arcade::store {

enum class Disk { local, network };

/// A file system that is not known to be local counts as a network's.
[[nodiscard]] Disk disk_holding(const std::string& directory);

// These two do nothing if the file is busy, as either mode works.
void start_write_ahead_log(SQLite::Database& database);
void end_write_ahead_log(SQLite::Database& database);

/// How many pages the log may grow to before it is copied back: few enough to leave room for that.
[[nodiscard]] int checkpoint_interval(const std::string& directory);

/// Ends a log that another host left behind, without touching its shared memory. Throws
/// SQLITE_BUSY while that host is still using it.
void end_foreign_write_ahead_log(const std::string& path, int wait_ms);

}  // namespace arcade::store
