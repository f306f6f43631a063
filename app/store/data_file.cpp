#include "app/store/data_file.hpp"

#include <cerrno>
#include <cstring>
#include <mutex>
#include <stdexcept>
#include <thread>

#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include "app/store/damage.hpp"
#include "app/store/database.hpp"
#include "app/store/locations.hpp"
#include "app/store/schema.hpp"

namespace arcade::store {
namespace {

constexpr std::string_view file_name = "arcade.db";

/// The file cannot be used, through no fault of its own.
struct Unusable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

bool is_current(Database& database) {
    const int version = version_of(database);
    if (version > schema_version) {
        throw Unusable("the saved data is from a newer version of the arcade");
    }
    return version == schema_version;
}

bool is_lack_of_room(const SQLite::Exception& failure) {
    return failure.getErrorCode() == SQLITE_FULL || failure.getErrorCode() == SQLITE_IOERR;
}

/// A transaction that only reads. Unlike SQLiteCpp's, it is not prepared afresh each time.
class Snapshot {
public:
    explicit Snapshot(Database& database) : end_(database.prepare("ROLLBACK")) {
        database.prepare("BEGIN")->exec();
    }
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;
    ~Snapshot() { end_->tryExecuteStep(); }

private:
    Database::Statement end_;
};

/// By default SQLite takes a lock to count each allocation, and sets up memory that a small file
/// never needs. It is too late, and harmless, if it is in use already.
void lighten_sqlite() {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, nullptr, 0, 0);
}

}  // namespace

DataFile::DataFile(std::string directory, FileOptions options)
    : directory_(std::move(directory)),
      path_(fmt::format("{}/{}", directory_, file_name)),
      options_(std::move(options)) {
    static std::once_flag first;
    std::call_once(first, lighten_sqlite);
    // SQLite would take a relative path that starts with "file:" for a URI.
    if (!path_.starts_with('/')) {
        path_.insert(0, "./");
    }
}

DataFile::~DataFile() {
    if (options_.purpose == Purpose::guest || migrated_copy_) {
        abandon();
    }
    failing_ = true;
    // Only a file that is still sound, and still of our version, may be written to.
    if (database_ && attempt(Access::read, [](Database&) {}).empty() && database_) {
        end_write_ahead_log(*database_);
    }
}

void DataFile::read(const Work& work) {
    // A command that only reads must not forget, by its end, that some of its output is missing.
    if (std::string cause = attempt(Access::read, work);
        !cause.empty() || options_.purpose != Purpose::reading) {
        read_problem_ = std::move(cause);
    }
}

bool DataFile::write(const Work& work) {
    read_problem_.clear();
    write_problem_ = attempt(Access::write, work);
    failing_ = !write_problem_.empty();
    return !failing_;
}

void DataFile::set_wait(Wait wait) {
    wait_ = wait;
    failing_ = false;
}

void DataFile::checkpoint() {
    constexpr int long_log_pages = 8192;
    int pages = 0;
    if (database_) {
        sqlite3_wal_checkpoint_v2(database_->getHandle(), nullptr, SQLITE_CHECKPOINT_PASSIVE,
                                  &pages, nullptr);
    }
    // The log starts afresh only at a moment when all of it is copied, which busy writers deny it.
    if (pages > long_log_pages) {
        database_->tryExec("PRAGMA wal_checkpoint(RESTART)");
    }
}

std::string DataFile::warning() const {
    if (!problem().empty()) {
        return fmt::format("{}{}.",
                           options_.purpose == Purpose::reading ? "" : "Not saving: ", problem());
    }
    if (!set_aside_as_.empty()) {
        return fmt::format("Damaged saved data was set aside as {}.", set_aside_as_);
    }
    return {};
}

std::string DataFile::attempt(Access access, const Work& work) {
    // A lock that has outlasted one wait belongs to a stuck program. Waiting as long again at
    // every move would freeze the game.
    deadline_ = std::chrono::steady_clock::now() + (failing_ ? Wait{} : wait_);
    for (bool first = true;; first = false) {
        try {
            if (connect(access)) {
                access == Access::read ? read_connected(work) : write_connected(work);
            }
            return {};
        } catch (const Unusable& refusal) {
            abandon();
            return refusal.what();
        } catch (const SQLite::Exception& failure) {
            std::string cause = explain(failure);
            if (!first || !recover_from(failure)) {
                if (is_damage(failure)) {
                    abandon();
                }
                failing_ = true;
                return cause;
            }
        }
    }
}

bool DataFile::recover_from(const SQLite::Exception& failure) {
    if (replaced()) {
        return true;
    }
    const bool in_charge =
        options_.purpose == Purpose::playing || options_.purpose == Purpose::hosting;
    if (in_charge && is_damage(failure)) {
        abandon();
        const std::optional<std::string> suffix = set_aside(path_);
        set_aside_as_ = suffix ? std::string(file_name) + *suffix : set_aside_as_;
        replacements_ += suffix ? 1 : 0;
        return suffix.has_value();
    }
    // Under a quota it may be the log that has taken the room.
    return in_charge && is_lack_of_room(failure) && database_ && !migrated_copy_ &&
           database_->tryExec("PRAGMA wal_checkpoint(TRUNCATE)") == SQLITE_OK;
}

void DataFile::read_connected(const Work& work) {
    {
        const Snapshot snapshot(*database_);
        if (is_current(*database_)) {
            work(*database_);
            return;
        }
    }
    if (!migrated_copy_) {
        try {
            write_connected(work);
            return;
        } catch (const SQLite::Exception& failure) {
            if (is_damage(failure)) {
                throw;
            }
            migrated_copy_ = migrated_copy(*database_, options_.upgrading);
        }
    }
    work(*migrated_copy_);
}

void DataFile::write_connected(const Work& work) {
    sqlite3_wal_autocheckpoint(database_->getHandle(), options_.purpose == Purpose::playing
                                                           ? checkpoint_interval(directory_)
                                                           : 0);
    // A deferred transaction that turns to writing fails at once, whatever the busy handler.
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    if (!is_current(*database_) && options_.purpose == Purpose::guest) {
        throw Unusable("the host has not prepared the saved data");
    }
    // Where an upgrade has failed once, later tries come at any moment, and so are silent.
    migrate(*database_, migrated_copy_ ? Progress{} : options_.upgrading);
    work(*database_);
    transaction.commit();
    migrated_copy_.reset();
    if (options_.disk == Disk::local && options_.purpose != Purpose::reading) {
        start_write_ahead_log(*database_);
    }
}

bool DataFile::connect(Access access) {
    if (replaced()) {
        abandon();
        ++replacements_;
    }
    // A connection that fell back to read-only would stay so after the disk is mended, and
    // across a network another host may have changed the file's mode.
    if (database_ && options_.disk == Disk::local &&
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
        throw Unusable(fmt::format("cannot create {} ({})", directory_, made.error().message));
    }
    if (!options_.disk) {
        options_.disk = disk_holding(directory_);
    }
    if (options_.disk == Disk::network) {
        end_foreign_write_ahead_log(path_, failing_ ? 0 : static_cast<int>(wait_.count()));
    }
    database_ = std::make_unique<Database>(path_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    sqlite3_busy_handler(
        database_->getHandle(),
        [](void* file, int) { return static_cast<DataFile*>(file)->wait_for_lock() ? 1 : 0; },
        this);
    if (options_.purpose == Purpose::guest && options_.disk == Disk::local) {
        // Others' writes empty the cache all the time, and the host has already started the log.
        database_->tryExec("PRAGMA cache_size = 32; PRAGMA synchronous = NORMAL");
    }
    return true;
}

/// Closes the file without the usual checkpoint, which would write to it.
void DataFile::abandon() {
    if (database_) {
        sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
        database_.reset();
    }
}

/// SQLite's own handler sleeps ever longer, and in step with its rivals, which starves some.
bool DataFile::wait_for_lock() const {
    if (std::chrono::steady_clock::now() >= deadline_) {
        return false;
    }
    std::uint16_t jitter = 0;
    sqlite3_randomness(sizeof jitter, &jitter);
    std::this_thread::sleep_for(std::chrono::microseconds(100 + jitter % 2000));
    return true;
}

/// Whether the open file has lost its name, as when another copy sets it aside.
bool DataFile::replaced() const {
    int moved = 0;
    if (database_) {
        sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    }
    return moved != 0;
}

std::string DataFile::explain(const SQLite::Exception& failure) const {
    if (is_damage(failure)) {
        return path_ + " is damaged";
    }
    switch (failure.getErrorCode()) {
        case SQLITE_FULL:
            return "the disk is full";
        case SQLITE_BUSY:
            return "another program has locked the saved data";
        case SQLITE_READONLY:
            return path_ + " is read-only";
        case SQLITE_IOERR:
            return "the disk is full or failing";
        case SQLITE_ERROR:
            return fmt::format("{} is not the arcade's data ({})", path_, failure.what());
        default:
            break;
    }
    if (faccessat(AT_FDCWD, (directory_ + "/.").c_str(), W_OK, AT_EACCESS) != 0) {
        return fmt::format("cannot write to {} ({})", directory_, std::strerror(errno));
    }
    return fmt::format("cannot open {} ({})", path_, failure.getErrorStr());
}

}  // namespace arcade::store
