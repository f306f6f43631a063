#pragma once

#include <string>

#include "engine/connect/game.hpp"
#include "engine/core/archive.hpp"

namespace arcade::connect {

/// The moves of a player's rated wins, so that a win that was learnt by heart counts once. They
/// are kept apart from the games, which can be deleted.
class RatedWins {
public:
    /// The preferences outlive it.
    explicit RatedWins(Preferences& preferences) : preferences_(preferences) {}

    /// Whether an earlier game was won with the same moves, or their mirror image.
    [[nodiscard]] bool is_repeat(const Game& game) const;
    /// Keeps the win, and returns whether it is new. The first call also keeps the archive's wins
    /// from releases 1 and 2. A first win over an opponent is always new: the player did not choose
    /// its replies.
    bool add(const Game& game, Archive& archive, bool is_first_over_opponent = false);

private:
    void keep(const Game& game, const std::string& seed);
    void keep_wins_of_earlier_releases(Archive& archive);

    Preferences& preferences_;
};

}  // namespace arcade::connect
