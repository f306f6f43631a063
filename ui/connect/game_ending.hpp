#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/connect/game.hpp"
#include "engine/core/session.hpp"

namespace arcade::connect {

/// What the player is told when a game ends.
struct GameEnding {
    /// "You win!", "Biscuit wins!", "Player O wins!".
    std::string headline;
    /// How it ended, the match, the rating and any trophies.
    std::vector<std::string> details;
    /// For a celebration. Empty if there is nothing to celebrate.
    std::string banner;
    /// After a rated win, the suggested opponent, if that is another.
    std::optional<Level> next;
};

/// Takes a game that has just finished into the rating and the trophies.
[[nodiscard]] GameEnding conclude(const Game& game, Archive& archive, Preferences& preferences);

}  // namespace arcade::connect
