#pragma once

#include <string>
#include <vector>

#include "engine/hosted/hub.hpp"

namespace arcade::hosted {

/// Who is in a room now.
class Occupants {
public:
    /// The hub outlives it.
    Occupants(Hub& hub, GameId room) : hub_(hub), room_(room) {}

    /// Looks again if there is news.
    void refresh();

    [[nodiscard]] bool is_playing(const std::string& name) const;
    [[nodiscard]] const std::vector<std::string>& watchers() const { return watchers_; }
    /// "cy is watching", "3 watching", or nothing.
    [[nodiscard]] std::string watchers_text() const;

private:
    Hub& hub_;
    GameId room_;
    std::vector<std::string> players_;
    std::vector<std::string> watchers_;
    NewsCheck news_;
};

}  // namespace arcade::hosted
