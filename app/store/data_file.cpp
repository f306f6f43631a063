#include "app/store/data_file.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <stdexcept>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/store/locations.hpp"
#include "app/store/schema.hpp"

namespace arcade::store {
namespace {

constexpr std::string_view file_name = "arcade.db";

// A lock that has outlasted the long wait belongs to a stuck program. Waiting as long again at
// every move would freeze the game.
constexpr int long_wait_ms = 3000;
constexpr int short_wait_ms = 10;

/// The file cannot be used, through no fault of its own.
struct Unusable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

bool is_damage(const SQLite::Exception& failure) {
    // SQLITE_ERROR is how a missing table or column shows.
    const int code = failure.getErrorCode();
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

int version_of(SQLite::Database& database) {
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (version < 0) {
        throw SQLite::Exception("negative schema version", SQLITE_CORRUPT);
    }
    if (version > schema_version) {
        throw Unusable("the saved data is from a newer version of the arcade");
    }
    return version;
}

void migrate(SQLite::Database& database) {
    for (int version = version_of(database); version < schema_version; ++version) {
        database.exec(migrations.at(version));
        database.exec(fmt::format("PRAGMA user_version = {}", version + 1));
    }
}

}  // namespace

DataFile::DataFile(std::string directory, std::optional<Disk> disk)
    : directory_(std::move(directory)),
      path_(fmt::format("{}/{}", directory_, file_name)),
      disk_(disk) {
    // SQLite would take a relative path that starts with "file:" for a URI.
    if (!path_.starts_with('/')) {
        path_.insert(0, "./");
    }
}

DataFile::~DataFile() {
    if (database_) {
        patient_ = false;
        // Only a file that is still sound, and still of our version, may be written to.
        if (attempt(Access::read, [](SQLite::Database&) {}).empty() && database_) {
            end_write_ahead_log(*database_);
        }
    }
}

void DataFile::read(const Work& work) {
    read_problem_ = attempt(Access::read, work);
}

bool DataFile::write(const Work& work) {
    read_problem_.clear();
    write_problem_ = attempt(Access::write, work);
    patient_ = write_problem_.empty();
    return write_problem_.empty();
}

std::string DataFile::warning() const {
    if (const std::string& problem = write_problem_.empty() ? read_problem_ : write_problem_;
        !problem.empty()) {
        return fmt::format("Not saving: {}.", problem);
    }
    if (!set_aside_as_.empty()) {
        return fmt::format("Damaged saved data was set aside as {}.", set_aside_as_);
    }
    return {};
}

std::string DataFile::attempt(Access access, const Work& work) {
    for (bool first = true;; first = false) {
        try {
            transact(access, work);
            return {};
        } catch (const Unusable& refusal) {
            abandon();
            return refusal.what();
        } catch (const SQLite::Exception& failure) {
            std::string problem = explain(failure);
            const bool moved = replaced();
            if (moved || is_damage(failure)) {
                abandon();
            }
            if (!first || !(moved || (is_damage(failure) && set_aside()))) {
                patient_ = false;
                return problem;
            }
        }
    }
}

void DataFile::transact(Access access, const Work& work) {
    if (!connect(access)) {
        return;
    }
    database_->setBusyTimeout(wait_ms());
    if (access == Access::read) {
        const SQLite::Transaction snapshot(*database_);
        if (version_of(*database_) == schema_version) {
            work(*database_);
            return;
        }
    }
    // A deferred transaction that turns to writing fails at once, whatever the busy timeout.
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    migrate(*database_);
    work(*database_);
    transaction.commit();
    if (disk_ == Disk::local) {
        start_write_ahead_log(*database_);
    }
}

bool DataFile::connect(Access access) {
    // A connection that fell back to read-only would stay so after the disk is mended, and
    // across a network another host may have changed the file's mode.
    if (database_ && disk_ == Disk::local && !replaced() &&
        sqlite3_db_readonly(database_->getHandle(), "main") == 0) {
        return true;
    }
    database_.reset();
    if (directory_.empty()) {
        throw Unusable("there is no home directory; choose one with --data-dir");
    }
    if (access == Access::read) {
        if (::access(path_.c_str(), F_OK) != 0 && errno == ENOENT) {
            return false;
        }
    } else if (const Status made = make_directory(directory_); !made) {
        throw Unusable(fmt::format("cannot create the data folder ({})", made.error().message));
    }
    if (!disk_) {
        disk_ = disk_holding(directory_);
    }
    if (disk_ == Disk::network) {
        end_foreign_write_ahead_log(path_, wait_ms());
    }
    database_ =
        std::make_unique<SQLite::Database>(path_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    return true;
}

/// Closes the file without the usual tidying, which would write to it.
void DataFile::abandon() {
    if (database_) {
        sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
        database_.reset();
    }
}

int DataFile::wait_ms() const {
    return patient_ ? long_wait_ms : short_wait_ms;
}

/// Whether the open file has lost its name, as when another copy sets it aside.
bool DataFile::replaced() const {
    int moved = 0;
    if (database_) {
        sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    }
    return moved != 0;
}

bool DataFile::set_aside() {
    for (int number = 1;; ++number) {
        const std::string suffix = fmt::format(".damaged-{}", number);
        const std::string target = path_ + suffix;
        // Claiming the name first keeps `rename` from replacing an earlier casualty.
        const int claim = ::open(target.c_str(), O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
        if (claim < 0 && errno == EEXIST) {
            continue;
        }
        if (claim < 0) {
            return false;
        }
        close(claim);
        for (const char* const companion : {"-journal", "-wal", "-shm"}) {
            std::rename((path_ + companion).c_str(), (target + companion).c_str());
        }
        if (std::rename(path_.c_str(), target.c_str()) != 0) {
            unlink(target.c_str());
            return false;
        }
        set_aside_as_ = std::string(file_name) + suffix;
        return true;
    }
}

std::string DataFile::explain(const SQLite::Exception& failure) const {
    if (is_damage(failure)) {
        return "the saved data is damaged, and cannot be set aside";
    }
    switch (failure.getErrorCode()) {
        case SQLITE_FULL:
            return "the disk is full";
        case SQLITE_BUSY:
            return "another program has locked the saved data";
        case SQLITE_READONLY:
            return "the saved data is read-only";
        case SQLITE_IOERR:
            return "the disk is full or failing";
        default:
            break;
    }
    if (faccessat(AT_FDCWD, (directory_ + "/.").c_str(), W_OK, AT_EACCESS) != 0) {
        return fmt::format("cannot write to the data folder ({})", std::strerror(errno));
    }
    return failure.getErrorStr();
}

}  // namespace arcade::store
