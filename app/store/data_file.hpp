#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/store/damage.hpp"
#include "app/store/journal_mode.hpp"
#include "app/store/migration.hpp"
#include "app/store/rescue.hpp"

namespace arcade::store {

enum class Purpose {
    /// Rescues a damaged file, and keeps the write-ahead log short.
    playing,
    /// Leaves a damaged file as it is.
    reading,
    /// Rescues a damaged file, but chooses for itself when to checkpoint.
    hosting,
    /// Leaves all maintenance to the host, names no path, and holds no move in memory.
    guest,
};

struct FileOptions {
    Purpose purpose = Purpose::playing;
    /// It is found out if it is not given.
    std::optional<Disk> disk;
    Progress upgrading;
    /// Hears of each failure, and of how long a lock was waited for.
    std::function<void(Fault, std::chrono::milliseconds)> after_failure;
    /// Hears of each rescue, and SQLite's words for the damage.
    std::function<void(const Rescue&, const std::string&)> after_rescue;
};

/// The SQLite file, and all that can go wrong with it. Work runs in one transaction on the current
/// schema, and runs again after a rescue if the file turns out to be damaged.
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

    /// Looks for damage in the whole file, and rescues it if there is any.
    void examine(Check check);

    /// Copies the write-ahead log back, which holds nobody up. Returns how many pages are left,
    /// which a reader still needs.
    int checkpoint();
    /// Keeps writers out for the moment that it takes to copy the rest, so that the log starts
    /// afresh however busy they are. It gives up at once on a reader who stays.
    void restart_log();
    /// The log's length after this connection's last write. Solo play keeps no count.
    [[nodiscard]] int pages_in_log() const { return pages_in_log_; }

    [[nodiscard]] Purpose purpose() const { return options_.purpose; }
    /// How many times another file has taken the place of the one that was open.
    [[nodiscard]] int replacements() const { return replacements_; }
    [[nodiscard]] int rescues() const { return rescues_; }

    /// Why the last write, or else the last read, failed: "the disk is full". Empty if neither did.
    [[nodiscard]] const std::string& problem() const { return latest_problem().text; }
    [[nodiscard]] Fault fault() const { return latest_problem().fault; }
    [[nodiscard]] std::string warning() const;

private:
    enum class Access { read, write };

    struct Problem {
        Fault fault = Fault::none;
        std::string text;

        explicit operator bool() const { return fault != Fault::none; }
    };

    [[nodiscard]] const Problem& latest_problem() const {
        return write_problem_ ? write_problem_ : read_problem_;
    }
    [[nodiscard]] Problem attempt(Access access, const Work& work);
    /// Whether another attempt may succeed.
    [[nodiscard]] bool recover_from(const SQLite::Exception& failure);
    bool rescue(const std::string& cause);
    [[nodiscard]] bool is_hosted() const {
        return options_.purpose == Purpose::hosting || options_.purpose == Purpose::guest;
    }
    void read_connected(const Work& work);
    void write_connected(const Work& work);
    [[nodiscard]] bool connect(Access access);
    void discard_log();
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
    Problem read_problem_;
    Problem write_problem_;
    std::string set_aside_as_;
    /// Why the last rescue failed, and when another is worth its time.
    std::string rescue_obstacle_;
    std::chrono::steady_clock::time_point next_rescue_;
    int replacements_ = 0;
    int rescues_ = 0;
    int pages_in_log_ = 0;
    Wait wait_{3000};
    bool failing_ = false;
    std::chrono::steady_clock::time_point deadline_;
};

}  // namespace arcade::store
