#pragma once

#include "engine/connect/game.hpp"
#include "engine/core/archive.hpp"

namespace arcade::connect {

/// The moves of a player's rated wins, so that a win that was learnt by heart counts once. They
/// are kept apart from the games, which can be deleted.
class RatedWins {
public:
    /// The preferences outlive it.
    explicit RatedWins(Preferences& preferences);

    /// Whether an earlier game was won with the same moves, or their mirror image.
    [[nodiscard]] bool is_repeat(const Game& game) const;
    /// Keeps the win, and returns whether it is new. The first call also keeps the archive's wins
    /// from releases 1 and 2.
    bool add(const Game& game, Archive& archive);

private:
    Preferences& preferences_;
    /// The seed of the first game with those moves.
    Fields seeds_;
};

}  // namespace arcade::connect
