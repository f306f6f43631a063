#include "app/store/journal_mode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>

#include <SQLiteCpp/Database.h>

#ifdef __linux__
#include <sys/vfs.h>
#else
#include <sys/mount.h>
#include <sys/param.h>
#endif

namespace arcade::store {
namespace {

bool logs_ahead(SQLite::Database& database) {
    try {
        return database.execAndGet("PRAGMA journal_mode").getString() == "wal";
    } catch (const SQLite::Exception&) {
        return false;
    }
}

}  // namespace

Disk disk_holding(const std::string& directory) {
    struct statfs volume{};
    if (statfs(directory.c_str(), &volume) != 0) {
        return Disk::network;
    }
#ifdef __linux__
    constexpr std::array<std::uint32_t, 7> local_types = {
        0xEF53,      // ext2, ext3, ext4
        0x58465342,  // XFS
        0x9123683E,  // Btrfs
        0x2FC12FC1,  // ZFS
        0xF2F52010,  // F2FS
        0x01021994,  // tmpfs
        0x794C7630,  // overlayfs
    };
    const bool local =
        std::ranges::count(local_types, static_cast<std::uint32_t>(volume.f_type)) > 0;
#else
    const bool local = (volume.f_flags & MNT_LOCAL) != 0;
#endif
    return local ? Disk::local : Disk::network;
}

void start_write_ahead_log(SQLite::Database& database) {
    const bool started = logs_ahead(database);
    if (!started) {
        // The switch changes only the header, and the file is sound with the old one or the new.
        database.tryExec("PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL");
    }
    database.tryExec("PRAGMA synchronous = NORMAL");
    if (!started) {
        // A log's first commit does wait for the disk, so it had better not be a move.
        database.tryExec("PRAGMA application_id = 0x41524344");  // "ARCD"
    }
}

void end_write_ahead_log(SQLite::Database& database) {
    database.tryExec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
}

int checkpoint_interval(const std::string& directory) {
    constexpr std::uint64_t page_size = 4096;
    constexpr std::uint64_t usual = 1000;
    struct statfs volume{};
    if (statfs(directory.c_str(), &volume) != 0) {
        return usual;
    }
    const std::uint64_t free_pages = volume.f_bavail * volume.f_bsize / page_size;
    return static_cast<int>(std::clamp<std::uint64_t>(free_pages / 4, 1, usual));
}

void end_foreign_write_ahead_log(const std::string& path, int wait_ms) {
    // SQLite cannot be asked for the mode without its opening the log.
    constexpr int write_version_offset = 18;
    constexpr int version_with_log = 2;
    std::ifstream file(path, std::ios::binary);
    const bool has_log = file.seekg(write_version_offset).get() == version_with_log;
    file.close();
    if (has_log) {
        SQLite::Database database(path, SQLite::OPEN_READWRITE, wait_ms);
        database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
    }
}

}  // namespace arcade::store
