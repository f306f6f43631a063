#pragma once

#include <filesystem>
#include <string>

// Each returns what to tell the owner, or throws with nothing changed.

namespace arcade::host {

/// Copies the host's key, guests and games into a new or empty folder, and holds no player up.
std::string make_backup(const std::filesystem::path& host_folder,
                        const std::filesystem::path& backup);

/// Checks a copy, and puts it in the place of the host's folder, which is kept beside it.
std::string restore_backup(const std::filesystem::path& backup,
                           const std::filesystem::path& host_folder);

}  // namespace arcade::host
