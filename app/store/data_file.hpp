#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/store/journal_mode.hpp"
#include "app/store/migration.hpp"

namespace SQLite {
class Exception;
}  // namespace SQLite

namespace arcade::store {

enum class Purpose {
    /// Sets a damaged file aside, and keeps the write-ahead log short.
    playing,
    /// Never moves the file.
    reading,
    /// Sets a damaged file aside, but chooses for itself when to checkpoint.
    hosting,
    /// Leaves all upkeep to the host.
    guest,
};

struct FileOptions {
    Purpose purpose = Purpose::playing;
    /// It is found out if it is not given.
    std::optional<Disk> disk;
    Progress upgrading;
};

/// The SQLite file, and all that can go wrong with it. Work runs in one transaction on the current
/// schema, and runs again on a new file if this one turns out to be damaged.
class DataFile {
public:
    using Work = std::function<void(Database&)>;
    using Wait = std::chrono::milliseconds;

    DataFile(std::string directory, FileOptions options);
    DataFile(const DataFile&) = delete;
    DataFile& operator=(const DataFile&) = delete;
    ~DataFile();

    /// Does nothing while there is no file.
    void read(const Work& work);

    /// Whether the work was committed.
    [[nodiscard]] bool write(const Work& work);

    /// How long to wait for another program's lock. After a failure there is no waiting until a
    /// write succeeds, or this is called again.
    void set_wait(Wait wait);

    /// Copies the write-ahead log back, holding writers up only once it has grown long.
    void checkpoint();

    /// How many times a new file has taken the place of the one that was open.
    [[nodiscard]] int replacements() const { return replacements_; }

    /// Why the last write, or else the last read, failed: "the disk is full". Empty if neither did.
    [[nodiscard]] const std::string& problem() const {
        return write_problem_.empty() ? read_problem_ : write_problem_;
    }
    [[nodiscard]] std::string warning() const;

private:
    enum class Access { read, write };

    /// What went wrong, or nothing.
    [[nodiscard]] std::string attempt(Access access, const Work& work);
    /// Whether another attempt may succeed.
    [[nodiscard]] bool recover_from(const SQLite::Exception& failure);
    void read_connected(const Work& work);
    void write_connected(const Work& work);
    [[nodiscard]] bool connect(Access access);
    void abandon();
    [[nodiscard]] bool wait_for_lock() const;
    [[nodiscard]] bool replaced() const;
    [[nodiscard]] std::string explain(const SQLite::Exception& failure) const;

    std::string directory_;
    std::string path_;
    FileOptions options_;
    std::unique_ptr<Database> database_;
    /// What is read while an old file cannot be migrated.
    std::unique_ptr<Database> migrated_copy_;
    std::string read_problem_;
    std::string write_problem_;
    std::string set_aside_as_;
    int replacements_ = 0;
    Wait wait_{3000};
    bool failing_ = false;
    std::chrono::steady_clock::time_point deadline_;
};

}  // namespace arcade::store
