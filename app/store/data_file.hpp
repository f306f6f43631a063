#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/store/journal_mode.hpp"

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

namespace arcade::store {

/// The SQLite file, and all that can go wrong with it. Work runs in one transaction on the current
/// schema, and runs again on a new file if this one turns out to be damaged.
class DataFile {
public:
    using Work = std::function<void(SQLite::Database&)>;

    /// The kind of disk is found out if it is not given.
    DataFile(std::string directory, std::optional<Disk> disk);
    DataFile(const DataFile&) = delete;
    DataFile& operator=(const DataFile&) = delete;
    ~DataFile();

    /// Does nothing while there is no file.
    void read(const Work& work);

    /// Whether the work was committed.
    [[nodiscard]] bool write(const Work& work);

    /// Makes the next attempt wait in full for another program's lock, even after a failure.
    void be_patient() { patient_ = true; }

    [[nodiscard]] std::string warning() const;

private:
    enum class Access { read, write };

    /// What went wrong, or nothing.
    [[nodiscard]] std::string attempt(Access access, const Work& work);
    void transact(Access access, const Work& work);
    [[nodiscard]] bool connect(Access access);
    void abandon();
    [[nodiscard]] int wait_ms() const;
    [[nodiscard]] bool replaced() const;
    [[nodiscard]] bool set_aside();
    [[nodiscard]] std::string explain(const SQLite::Exception& failure) const;

    std::string directory_;
    std::string path_;
    std::optional<Disk> disk_;
    std::unique_ptr<SQLite::Database> database_;
    std::string read_problem_;
    std::string write_problem_;
    std::string set_aside_as_;
    bool patient_ = true;
};

}  // namespace arcade::store
