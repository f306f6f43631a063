#include "app/host/accounts/guest_file.hpp"

#include <cerrno>
#include <filesystem>
#include <optional>
#include <thread>

#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/host/accounts/guest_schema.hpp"
#include "app/store/query.hpp"
#include "app/store/salvage.hpp"
#include "app/system/descriptor.hpp"

namespace arcade::host {
namespace {

using store::Database;
using store::Fault;

constexpr auto immediate = SQLite::TransactionBehavior::IMMEDIATE;

GuestFileError explained(const SQLite::Exception& failure, const std::string& path) {
    const Fault fault = store::fault_in(failure);
    if (fault == Fault::disk_full) {
        return {fault, "the disk is full or failing"};
    }
    return {fault, fault == Fault::locked
                       ? "another program has locked guests.db"
                       : fmt::format("{} cannot be used ({})", path, failure.what())};
}

/// Of the file, its log and the log's index. 0 stands for one that is missing, and for an empty
/// file.
std::vector<ino_t> identities_of(const std::string& path) {
    std::vector<ino_t> identities;
    for (const std::string& name : {path, path + "-wal", path + "-shm"}) {
        struct stat found{};
        const bool is_there =
            stat(name.c_str(), &found) == 0 && (name != path || found.st_size > 0);
        identities.push_back(is_there ? found.st_ino : 0);
    }
    return identities;
}

/// Of two processes that both found the file empty, the slower would restore it over what the other
/// had written since.
Descriptor take_turn_to_open(const std::string& path, std::chrono::milliseconds wait) {
    const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
    Descriptor turn(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    const auto deadline = std::chrono::steady_clock::now() + wait;
    while (flock(turn.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() >= deadline) {
            throw SQLite::Exception("database is locked", SQLITE_BUSY);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return turn;
}

/// Another process may still have the log's index open, and then SQLite would trust it. What was
/// written by a stale index would be lost at the next opening.
void discard_stale_log(const std::string& path) {
    const std::vector<ino_t> found = identities_of(path);
    if (found[0] == 0 || (found[1] == 0 && found[2] != 0)) {
        unlink((path + "-shm").c_str());
        unlink((path + "-wal").c_str());
    }
}

/// The index that keeps keys unique has all that is needed to let them in.
void keep_keys_in_index(store::PageReader& pages, Database& database) {
    pages.for_each_row([&](const store::RawRow& row) {
        const auto is_text = [&](int column) {
            return std::holds_alternative<std::string>(row.values[column]);
        };
        if (!row.rowid && row.values.size() == 3 && is_text(0) && is_text(1)) {
            store::Query(database,
                         "INSERT OR IGNORE INTO public_key VALUES (?, ?, 'key', unixepoch())",
                         std::get<std::string>(row.values[0]), std::get<std::string>(row.values[1]))
                .run();
        }
    });
}

/// Both indexes by name have just that and a rowid.
std::set<std::string> names_in_indexes(store::PageReader& pages) {
    std::set<std::string> names;
    pages.for_each_row([&](const store::RawRow& row) {
        if (!row.rowid && row.values.size() == 2 &&
            std::holds_alternative<std::string>(row.values[0])) {
            names.insert(std::get<std::string>(row.values[0]));
        }
    });
    return names;
}

}  // namespace

GuestFile::GuestFile(std::string host_folder, Log log)
    : path_(std::move(host_folder) + "/guests.db"), log_(std::move(log)) {}

void GuestFile::read(const Work& work) {
    attempt(work);
}

void GuestFile::write(const Work& work) {
    attempt([&](Database& database) {
        database.exec("PRAGMA synchronous = FULL");
        SQLite::Transaction transaction(database, immediate);
        work(database);
        // The spare's lock is taken before the file's is given up, so both have one order of
        // changes.
        std::optional<Database> spare;
        try {
            spare.emplace(spare_path(), SQLite::OPEN_READWRITE, static_cast<int>(wait_.count()));
            spare->exec("PRAGMA synchronous = OFF; BEGIN IMMEDIATE");
            work(*spare);
        } catch (const SQLite::Exception&) {
            spare.reset();
        }
        transaction.commit();
        if (!spare || spare->tryExec("COMMIT") != SQLITE_OK) {
            spare.reset();
            renew_spare();
        }
        // So that the file alone is up to date, whatever becomes of its log.
        database.tryExec("PRAGMA wal_checkpoint(PASSIVE)");
    });
}

void GuestFile::write_unimportant(const Work& work) {
    attempt([&](Database& database) {
        database.exec("PRAGMA synchronous = NORMAL");
        SQLite::Transaction transaction(database, immediate);
        work(database);
        transaction.commit();
        // A full disk may have cost it.
        if (!std::filesystem::exists(spare_path())) {
            renew_spare();
        }
    });
}

void GuestFile::renew_spare() {
    // One that is out of date would bring back keys and tickets that have been withdrawn.
    unlink(spare_path().c_str());
    unlink((spare_path() + "-journal").c_str());
    try {
        if (store::find_damage(path_, store::Check::indexes, wait_)) {
            return;
        }
        SQLite::Statement copy(*database_, "VACUUM INTO ?");
        copy.bind(1, spare_path());
        copy.exec();
    } catch (const SQLite::Exception&) {
        unlink(spare_path().c_str());
    }
}

void GuestFile::attempt(const Work& work) {
    for (bool first = true;; first = false) {
        try {
            if (database_ && identities_of(path_) != identities_) {
                log_("guests.db or its log was removed, emptied or replaced.");
                close();
            }
            if (!database_) {
                open();
            }
            database_->setBusyTimeout(static_cast<int>(wait_.count()));
            work(*database_);
            return;
        } catch (const SQLite::Exception& failure) {
            const Fault fault = store::fault_in(failure);
            if (!first || !database_ || fault == Fault::locked || fault == Fault::disk_full) {
                throw explained(failure, path_);
            }
            close();
        }
    }
}

void GuestFile::close() {
    database_->close_without_checkpoint();
    database_.reset();
}

void GuestFile::open() {
    const Descriptor turn = take_turn_to_open(path_, wait_);
    discard_stale_log(path_);
    auto database = std::make_unique<Database>(path_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                               static_cast<int>(wait_.count()));
    if (const auto damage = store::find_damage(path_, store::Check::indexes, wait_)) {
        repair(*damage);
    }
    if (guest_schema_in(*database) == 0 && has_sound_spare()) {
        copy_spare_to(*database);
        log_("guests.db was missing or empty, and is restored from its spare copy.");
    }
    const int version = guest_schema_in(*database);
    if (version > guest_schema_version) {
        throw GuestFileError(Fault::other, path_ + " is from a newer version of the arcade");
    }
    database->exec("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON");
    if (version < guest_schema_version) {
        SQLite::Transaction transaction(*database, immediate);
        upgrade_guests(*database, guest_schema_version);
        transaction.commit();
        may_be_incomplete_ = may_be_incomplete_ || version == 0;
    }
    // A read is what opens the log.
    static_cast<void>(guest_schema_in(*database));
    identities_ = identities_of(path_);
    database_ = std::move(database);
    ++openings_;
}

void GuestFile::repair(const std::string& damage) {
    const bool has_spare = has_sound_spare();
    const auto refill = [&](const std::string& damaged, Database& empty) {
        if (has_spare) {
            copy_spare_to(empty);
            return;
        }
        store::PageReader pages(damaged);
        store::salvage(pages, empty, guest_schema_version, [&](Database& database, int version) {
            if (&database == &empty && guest_schema_in(empty) > 0) {
                keep_keys_in_index(pages, empty);
            }
            upgrade_guests(database, version);
        });
        names_seen_.merge(names_in_indexes(pages));
        may_be_incomplete_ = true;
    };
    try {
        log_(fmt::format(
            "guests.db was damaged ({}), and is set aside as {}. {}", damage,
            store::set_aside_and_refill(path_, wait_, refill),
            has_spare ? "It is restored from its spare copy." : "What could be read is kept."));
    } catch (const std::runtime_error& failure) {
        throw GuestFileError(Fault::damaged,
                             fmt::format("{} is damaged ({})", path_, failure.what()));
    }
}

bool GuestFile::has_sound_spare() const {
    if (!std::filesystem::exists(spare_path()) ||
        store::find_damage(spare_path(), store::Check::indexes, wait_)) {
        return false;
    }
    Database spare(spare_path(), SQLite::OPEN_READONLY, static_cast<int>(wait_.count()));
    return guest_schema_in(spare) > 0;
}

void GuestFile::copy_spare_to(Database& target) const {
    Database spare(spare_path(), SQLite::OPEN_READONLY, static_cast<int>(wait_.count()));
    SQLite::Backup backup(target, spare);
    store::copy_pages(backup, -1);
}

}  // namespace arcade::host
