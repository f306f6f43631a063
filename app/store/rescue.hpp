#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace arcade::store {

struct Rescue {
    /// "arcade.db.damaged-1".
    std::string set_aside_as;
    std::int64_t games_kept = 0;
    /// Those of which only a part could be read. They can be neither replayed nor resumed.
    std::int64_t games_broken = 0;
};

/// Sets a damaged arcade.db aside, and keeps all that can be read of it. Throws if it cannot.
Rescue rescue_games(const std::string& path, std::chrono::milliseconds wait);

}  // namespace arcade::store
