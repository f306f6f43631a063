#pragma once

#include <functional>
#include <string>

#include "engine/core/session.hpp"
#include "ui/plain/console.hpp"

namespace arcade::plain {

/// What the arcade lends to a game in line mode. It all outlives the game.
struct Services {
    Console& console;
    Archive& archive;
    Preferences& preferences;
    SeedSequence& seeds;
    /// What the games call the player. It may be empty.
    std::string player;
    /// Boards are played by row and column, as with --entry row-column.
    bool by_row_and_column = false;
    /// Refuses while the solver's help would be cheating, as during a rated match.
    std::function<Status()> may_use_solver = [] { return Status{}; };

    /// A new game with the next seed, which is saved as it is played.
    template <SoloGame Game>
    [[nodiscard]] Session<Game> begin(const typename Game::Options& options) const {
        return {options, seeds.next(), archive};
    }
};

}  // namespace arcade::plain
