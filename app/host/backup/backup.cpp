#include "app/host/backup/backup.hpp"

#include <span>
#include <stdexcept>

#include <fmt/format.h>

#include "app/host/backup/folder_owner.hpp"
#include "app/host/backup/host_files.hpp"
#include "app/store/damage.hpp"
#include "app/store/query.hpp"
#include "app/system/files.hpp"

namespace arcade::host {
namespace {

/// One read of a snapshot. SQLite's backup API in steps would start again at each move.
void copy_database(const std::filesystem::path& from, const std::filesystem::path& to,
                   Owner owner) {
    try {
        store::Database database(from, SQLite::OPEN_READWRITE, 5000);
        database.close_without_checkpoint();
        // The first read opens the log, which must stay the host's.
        database.exec("PRAGMA synchronous = OFF; SELECT count(*) FROM sqlite_schema");
        const ActingAs writer(owner);
        store::Query(database, "VACUUM INTO ?", to.string()).run();
    } catch (const SQLite::Exception& failure) {
        const bool damaged = store::fault_in(failure) == store::Fault::damaged;
        throw std::runtime_error(
            fmt::format("No backup was made: {} {} ({}).{}", from.string(),
                        damaged ? "is damaged" : "could not be copied", failure.what(),
                        damaged ? " The host repairs it when it starts." : ""));
    }
}

}  // namespace

std::string make_backup(const std::filesystem::path& host_folder,
                        const std::filesystem::path& backup) {
    for (const char* const name : host_files) {
        if (!std::filesystem::exists(host_folder / name)) {
            throw std::runtime_error(
                fmt::format("No backup was made: {} has no {}. Has a host run there?",
                            host_folder.string(), name));
        }
    }
    const Owner host = runner_of(host_folder);
    const Owner owner = owner_of(backup);
    const std::filesystem::path folder = std::filesystem::absolute(backup);
    const ActingAs writer(owner);
    DraftFolder draft(folder);
    std::filesystem::copy_file(host_folder / host_files[0], folder / host_files[0]);
    std::string checksums = checksum_line(folder / host_files[0]);
    for (const char* const name : std::span(host_files).subspan(1)) {
        {
            const ActingAs reader(host);
            copy_database(host_folder / name, folder / name, owner);
        }
        checksums += checksum_line(folder / name);
    }
    if (const std::optional<UnusableFile> unusable = find_unusable_file(folder)) {
        throw std::runtime_error(fmt::format("No backup was made: {} {}.",
                                             (host_folder / unusable->name).string(),
                                             unusable->fault));
    }
    draft.sync();
    write_whole_file(folder / checksum_file, checksums, "The backup cannot be finished");
    draft.keep();
    return fmt::format("The host's key, guests and games are copied to {}.", backup.string());
}

}  // namespace arcade::host
