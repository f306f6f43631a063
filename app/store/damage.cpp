#include "app/store/damage.hpp"

#include <algorithm>
#include <filesystem>

#include <SQLiteCpp/Backup.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include "app/store/database.hpp"
#include "app/store/page_reader.hpp"
#include "app/system/files.hpp"

namespace arcade::store {
namespace {

/// A database's bytes, through SQLite's own descriptor. Closing any other descriptor of the file
/// would drop every lock that this process has on it.
class RawFile {
public:
    explicit RawFile(Database& database) {
        sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                             static_cast<void*>(&file_));
    }

    /// Fewer at the end of the file. What the disk cannot read comes as zeros.
    [[nodiscard]] std::string read(std::int64_t offset, std::int64_t count) const {
        sqlite3_int64 size = 0;
        require(file_->pMethods->xFileSize(file_, &size));
        std::string bytes(std::clamp<std::int64_t>(size - offset, 0, count), '\0');
        file_->pMethods->xRead(file_, bytes.data(), static_cast<int>(bytes.size()), offset);
        return bytes;
    }

    void write_header(std::string_view bytes) const {
        require(file_->pMethods->xWrite(file_, bytes.data(), static_cast<int>(bytes.size()), 0));
    }

private:
    static void require(int result) {
        if (result != SQLITE_OK) {
            throw SQLite::Exception(sqlite3_errstr(result), result & 0xff);
        }
    }

    sqlite3_file* file_ = nullptr;
};

/// Just enough for SQLite to lock the file.
std::string blank_header(bool has_log) {
    using namespace std::string_literals;
    static_assert(usual_page_size == 0x1000);
    std::string header =
        "SQLite format 3\0\x10\0"s + std::string(2, has_log ? 2 : 1) + "\0\x40\x20\x20"s;
    header.resize(header_size);
    // The schema's number must differ from whichever another connection remembers.
    sqlite3_randomness(3, &header[41]);
    return header;
}

/// The copy of a damaged file. It goes again unless it is kept.
class SetAsideCopy {
public:
    explicit SetAsideCopy(const std::string& original) : original_(original) {
        for (int number = 1; !file_; ++number) {
            path_ = fmt::format("{}.damaged-{}", original, number);
            file_ = Descriptor(
                ::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
            checked(!file_ && errno == EEXIST ? 0 : file_.get(), "it cannot be set aside");
        }
    }
    SetAsideCopy(const SetAsideCopy&) = delete;
    SetAsideCopy& operator=(const SetAsideCopy&) = delete;
    ~SetAsideCopy() {
        unlink(draft().c_str());
        if (!kept_) {
            unlink(path_.c_str());
            unlink((path_ + "-wal").c_str());
        }
    }

    [[nodiscard]] const std::string& path() const { return path_; }
    /// Where the new contents are put together.
    [[nodiscard]] std::string draft() const { return path_ + "-draft"; }

    void fill(const RawFile& original, const std::string& header) const {
        const std::string failure = "it cannot be set aside";
        write_all(file_, header, failure);
        std::string bytes;
        for (auto offset = static_cast<std::int64_t>(header_size);
             !(bytes = original.read(offset, 65536)).empty(); offset += std::ssize(bytes)) {
            write_all(file_, bytes, failure);
        }
        checked(fsync(file_.get()), failure);
        if (std::filesystem::exists(original_ + "-wal")) {
            std::filesystem::copy_file(original_ + "-wal", path_ + "-wal",
                                       std::filesystem::copy_options::overwrite_existing);
            sync_to_disk(path_ + "-wal");
        }
    }

    std::string keep() {
        kept_ = true;
        return std::filesystem::path(path_).filename();
    }

private:
    std::string original_;
    std::string path_;
    Descriptor file_;
    bool kept_ = false;
};

}  // namespace

Fault fault_in(const SQLite::Exception& failure) {
    switch (failure.getErrorCode()) {
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
            return Fault::damaged;
        // Under a quota, or for shared memory, a lack of room comes as an I/O error.
        case SQLITE_FULL:
        case SQLITE_IOERR:
            return Fault::disk_full;
        case SQLITE_BUSY:
        case SQLITE_PROTOCOL:
            return Fault::locked;
        default:
            return Fault::other;
    }
}

std::optional<std::string> find_damage(const std::string& path, Check check,
                                       std::chrono::milliseconds wait) {
    try {
        // A new connection has no sound pages in its cache to hide damaged ones.
        Database database(path, SQLite::OPEN_READWRITE, static_cast<int>(wait.count()));
        database.close_without_checkpoint();
        std::string finding = database.execAndGet(
            check == Check::pages ? "PRAGMA quick_check(1)" : "PRAGMA integrity_check(1)");
        // The first line may only name the database.
        finding.erase(0, finding.rfind('\n') + 1);
        return finding == "ok" ? std::nullopt : std::optional(finding);
    } catch (const SQLite::Exception& failure) {
        if (fault_in(failure) != Fault::damaged) {
            throw;
        }
        return failure.what();
    }
}

std::string set_aside_and_refill(const std::string& path, std::chrono::milliseconds wait,
                                 const Refill& refill) {
    SetAsideCopy copy(path);
    Database damaged(path, SQLite::OPEN_READWRITE, static_cast<int>(wait.count()));
    damaged.close_without_checkpoint();
    // Otherwise a file that has been cut short cannot even be locked.
    sqlite3_db_config(damaged.getHandle(), SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1, nullptr);
    const RawFile bytes(damaged);
    const std::string header = bytes.read(0, header_size);
    if (!page_size_in(header)) {
        bytes.write_header(blank_header(std::filesystem::exists(path + "-wal")));
    }

    unlink(copy.draft().c_str());
    Database draft(copy.draft(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    draft.exec(
        fmt::format("PRAGMA page_size = {}; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; "
                    "PRAGMA cache_size = -65536; PRAGMA user_version = 0",
                    page_size_in(header).value_or(usual_page_size)));
    SQLite::Backup overwrite(damaged, draft);
    // A step of no pages takes the lock, so that nothing is committed that the copy would lack.
    copy_pages(overwrite, 0);
    copy.fill(bytes, header);
    refill(copy.path(), draft);
    copy_pages(overwrite, -1);
    return copy.keep();
}

}  // namespace arcade::store
