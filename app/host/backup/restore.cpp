#include <fstream>
#include <stdexcept>

#include <fmt/format.h>

#include "app/host/backup/backup.hpp"
#include "app/host/backup/folder_owner.hpp"
#include "app/host/backup/host_files.hpp"
#include "app/host/system/host_folder.hpp"
#include "app/store/damage.hpp"
#include "app/system/files.hpp"

namespace arcade::host {
namespace {

using std::filesystem::path;

std::runtime_error refusal(const path& file, std::string_view fault) {
    return std::runtime_error(fmt::format("Nothing was restored: {} {}.", file.string(), fault));
}

/// A copy that was made by hand has no checksums.
void check_presence_and_sums(const path& backup) {
    std::string sums;
    std::getline(std::ifstream(backup / checksum_file), sums, '\0');
    for (const char* const name : host_files) {
        if (!std::filesystem::is_regular_file(backup / name)) {
            throw refusal(backup, fmt::format("is not a whole backup, since it has no {}", name));
        }
        if (std::filesystem::exists(backup / checksum_file) &&
            sums.find(checksum_line(backup / name)) == std::string::npos) {
            throw refusal(backup / name,
                          fmt::format("is damaged, since it does not match {}", checksum_file));
        }
    }
}

/// The copies are what is checked, since opening a database can change it.
void copy_and_check(const path& backup, const path& draft) {
    for (const std::string name : host_files) {
        // The folder of a host that was killed has its latest changes in these.
        for (const std::string& file : {name, name + "-wal", name + "-journal"}) {
            if (std::filesystem::exists(backup / file)) {
                std::filesystem::copy_file(backup / file, draft / file);
                permissions(draft / file, std::filesystem::perms::owner_read |
                                              std::filesystem::perms::owner_write);
            }
        }
    }
    for (const char* const name : {"arcade.db", "guests.db"}) {
        if (const auto damage = store::find_damage(draft / name, store::Check::indexes, {})) {
            throw refusal(backup / name, fmt::format("is damaged ({})", *damage));
        }
    }
    if (const std::optional<UnusableFile> unusable = find_unusable_file(draft)) {
        throw refusal(backup / unusable->name, unusable->fault);
    }
}

path first_free(const std::string& stem) {
    for (int number = 1;; ++number) {
        if (path name = fmt::format("{}-{}", stem, number); !std::filesystem::exists(name)) {
            return name;
        }
    }
}

}  // namespace

std::string restore_backup(const path& backup, const path& host_folder) {
    if (!std::filesystem::is_directory(backup)) {
        throw refusal(backup, "is not a folder");
    }
    const path source =
        std::filesystem::exists(backup / "host" / "guests.db") ? backup / "host" : backup;
    const path target = std::filesystem::weakly_canonical(host_folder);
    const Owner owner = owner_of(target);
    const bool replaces = std::filesystem::exists(target);
    Descriptor lock;
    if (replaces) {
        // A lock file that root has left would refuse the owner.
        const ActingAs opener(std::filesystem::exists(target / "lock") ? Owner{} : owner);
        if (lock = try_to_lock(target); !lock) {
            throw std::runtime_error(fmt::format(
                "Nothing was restored: a host is running on {}. Stop it first.", target.string()));
        }
    }
    check_presence_and_sums(source);

    const path new_folder = first_free(target.string() + ".restoring");
    const ActingAs parent(owner_of(new_folder));
    DraftFolder draft(new_folder);
    if (geteuid() == 0) {
        const ActingAs root({});
        checked(lchown(new_folder.c_str(), owner.user, owner.group),
                "The folder cannot be given to its owner");
    }
    {
        const ActingAs writer(owner);
        copy_and_check(source, new_folder);
    }
    draft.sync();
    const path kept = first_free(target.string() + ".replaced");
    if (replaces) {
        std::filesystem::rename(target, kept);
    }
    std::filesystem::rename(new_folder, target);
    draft.keep();
    sync_to_disk(target.parent_path());
    return fmt::format(
        "{} is restored.{}", backup.string(),
        replaces ? fmt::format(" What it replaced is kept in {}.", kept.string()) : "");
}

}  // namespace arcade::host
