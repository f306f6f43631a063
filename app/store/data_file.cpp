#include "app/store/data_file.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <stdexcept>
#include <thread>

#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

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

bool is_empty_file(const std::string& path) {
    std::error_code missing;
    return std::filesystem::file_size(path, missing) == 0;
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
    // A host and its guests are on one machine, whatever the disk. A rollback journal would also
    // have to be made in the host's folder, where guests can make nothing.
    if (is_hosted()) {
        options_.disk = Disk::local;
    }
}

DataFile::~DataFile() {
    if (options_.purpose == Purpose::guest || migrated_copy_) {
        abandon();
    }
    failing_ = true;
    next_rescue_ = std::chrono::steady_clock::time_point::max();
    // Only a file that is still sound, and still of our version, may be written to.
    if (database_ && !attempt(Access::read, [](Database&) {}) && database_) {
        end_write_ahead_log(*database_);
    }
}

void DataFile::read(const Work& work) {
    // A command that only reads must not forget, by its end, that some of its output is missing.
    if (Problem problem = attempt(Access::read, work);
        problem || options_.purpose != Purpose::reading) {
        read_problem_ = std::move(problem);
    }
}

bool DataFile::write(const Work& work) {
    read_problem_ = {};
    write_problem_ = attempt(Access::write, work);
    failing_ = static_cast<bool>(write_problem_);
    return !failing_;
}

void DataFile::set_wait(Wait wait) {
    wait_ = wait;
    failing_ = false;
}

void DataFile::examine(Check check) {
    read([&](Database&) {
        if (const std::optional<std::string> damage = find_damage(path_, check, wait_)) {
            throw SQLite::Exception(*damage, SQLITE_CORRUPT);
        }
    });
}

int DataFile::checkpoint() {
    int pages = 0;
    int copied = 0;
    if (database_) {
        sqlite3_wal_checkpoint_v2(database_->getHandle(), nullptr, SQLITE_CHECKPOINT_PASSIVE,
                                  &pages, &copied);
    }
    return pages - copied;
}

void DataFile::restart_log() {
    deadline_ = std::chrono::steady_clock::now() + Wait{10};
    if (database_) {
        database_->tryExec("PRAGMA wal_checkpoint(RESTART)");
    }
}

std::string DataFile::warning() const {
    if (!problem().empty()) {
        return fmt::format("{}{}.",
                           options_.purpose == Purpose::reading ? "" : "Not saving: ", problem());
    }
    if (!set_aside_as_.empty()) {
        return fmt::format("Damaged saved data was set aside as {}. What could be read is kept.",
                           set_aside_as_);
    }
    return {};
}

DataFile::Problem DataFile::attempt(Access access, const Work& work) {
    // A lock that has outlasted one wait belongs to a stuck program. Waiting as long again at
    // every move would freeze the game.
    const Wait wait = failing_ ? Wait{} : wait_;
    deadline_ = std::chrono::steady_clock::now() + wait;
    for (bool first = true;; first = false) {
        try {
            if (connect(access)) {
                access == Access::read ? read_connected(work) : write_connected(work);
            }
            return {};
        } catch (const Unusable& refusal) {
            abandon();
            return {Fault::other, refusal.what()};
        } catch (const SQLite::Exception& failure) {
            if (first && recover_from(failure)) {
                continue;
            }
            const Fault fault = fault_in(failure);
            // While a host has the file open, its log keeps the identity that guests are allowed.
            if (fault == Fault::damaged && !is_hosted()) {
                abandon();
            }
            failing_ = true;
            if (options_.after_failure) {
                options_.after_failure(fault, wait);
            }
            return {fault, explain(failure)};
        }
    }
}

bool DataFile::recover_from(const SQLite::Exception& failure) {
    if (replaced()) {
        return true;
    }
    const bool plays = options_.purpose == Purpose::playing;
    if (fault_in(failure) == Fault::damaged) {
        return (plays || options_.purpose == Purpose::hosting) && rescue(failure.what());
    }
    // Under a quota it may be the log that has taken the room.
    return plays && fault_in(failure) == Fault::disk_full && database_ && !migrated_copy_ &&
           database_->tryExec("PRAGMA wal_checkpoint(TRUNCATE)") == SQLITE_OK;
}

bool DataFile::rescue(const std::string& cause) {
    using std::chrono::steady_clock;
    const steady_clock::time_point start = steady_clock::now();
    if (start < next_rescue_) {
        return false;
    }
    try {
        const Rescue rescued = rescue_games(path_, wait_);
        set_aside_as_ = rescued.set_aside_as;
        rescue_obstacle_.clear();
        ++rescues_;
        deadline_ = steady_clock::now() + wait_;
        if (options_.after_rescue) {
            options_.after_rescue(rescued, cause);
        }
        return true;
    } catch (const std::runtime_error& failure) {
        rescue_obstacle_ = failure.what();
        // Tries that fail must take only a small share of the time.
        next_rescue_ = steady_clock::now() + 10 * (steady_clock::now() - start);
        return false;
    }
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
            if (fault_in(failure) == Fault::damaged) {
                throw;
            }
            migrated_copy_ = migrated_copy(*database_, options_.upgrading);
        }
    }
    work(*migrated_copy_);
}

void DataFile::write_connected(const Work& work) {
    if (options_.purpose == Purpose::playing) {
        sqlite3_wal_autocheckpoint(database_->getHandle(), checkpoint_interval(directory_));
    }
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
    if (options_.disk == Disk::local && options_.purpose != Purpose::reading &&
        options_.purpose != Purpose::guest) {
        start_write_ahead_log(*database_);
    }
}

bool DataFile::connect(Access access) {
    if (replaced()) {
        if (options_.purpose == Purpose::hosting) {
            discard_log();
        }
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
    } else if (options_.purpose != Purpose::guest) {
        if (const Status made = make_directory(directory_); !made) {
            throw Unusable(fmt::format("cannot create {} ({})", directory_, made.error().message));
        }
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
    // This also turns SQLite's own checkpoints off.
    const auto count_pages = [](void* pages_in_log, sqlite3*, const char*, int pages) {
        *static_cast<int*>(pages_in_log) = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(database_->getHandle(), count_pages, &pages_in_log_);
    if (options_.purpose == Purpose::guest) {
        // Others' writes empty the cache all the time, and the host has already started the log.
        database_->tryExec(
            "PRAGMA temp_store = MEMORY; PRAGMA cache_size = 32; PRAGMA synchronous = NORMAL");
    }
    return true;
}

/// Guests who still have the log open must not spoil the next file's.
void DataFile::discard_log() {
    if (!is_empty_file(path_)) {
        checkpoint();
    }
    pages_in_log_ = 0;
    unlink((path_ + "-wal").c_str());
    unlink((path_ + "-shm").c_str());
}

/// Closes the file without the usual checkpoint, which would write to it.
void DataFile::abandon() {
    if (database_) {
        database_->close_without_checkpoint();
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

/// Whether the open file has lost its name, as when its folder is removed. For a host, also whether
/// it has been emptied or has lost its log.
bool DataFile::replaced() const {
    int moved = 0;
    if (database_) {
        sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    }
    const bool hosts = database_ && options_.purpose == Purpose::hosting && pages_in_log_ > 0;
    return moved != 0 ||
           (hosts && (is_empty_file(path_) || !std::filesystem::exists(path_ + "-wal") ||
                      !std::filesystem::exists(path_ + "-shm")));
}

std::string DataFile::explain(const SQLite::Exception& failure) const {
    const Fault fault = fault_in(failure);
    if (fault == Fault::disk_full) {
        return failure.getErrorCode() == SQLITE_FULL ? "the disk is full"
                                                     : "the disk is full or failing";
    }
    if (fault == Fault::locked) {
        return "another program has locked the saved data";
    }
    if (options_.purpose == Purpose::guest) {
        return fault == Fault::damaged ? "the host is repairing its saved data"
                                       : "the host's saved data cannot be used";
    }
    if (fault == Fault::damaged) {
        return path_ + " is damaged" +
               (rescue_obstacle_.empty() ? "" : " (" + rescue_obstacle_ + ")");
    }
    switch (failure.getErrorCode()) {
        case SQLITE_READONLY:
            return path_ + " is read-only";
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
