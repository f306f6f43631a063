#pragma once

#include <optional>
#include <string>

#include "engine/core/result.hpp"

namespace arcade::store {

/// Where the arcade keeps things. Both are empty for a user without a home directory.
struct Directories {
    /// Games, history and settings.
    std::string data;
    /// The log.
    std::string state;
};

/// The one that was chosen, as with --data-dir, or else the XDG base directories.
[[nodiscard]] Directories directories(const std::optional<std::string>& chosen = std::nullopt);

/// Creates it and any missing parents, readable by their owner alone.
Status make_directory(const std::string& path);

/// The default name of the player.
[[nodiscard]] std::string login_name();

}  // namespace arcade::store
