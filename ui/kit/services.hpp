#pragma once

#include <functional>

#include "engine/core/random.hpp"
#include "engine/core/session.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/settings.hpp"

namespace arcade::kit {

class Worker;

/// What the arcade lends to a game's screens. It all outlives them.
struct Services {
    Archive& archive;
    Preferences& preferences;
    Worker& worker;
    SeedSequence& seeds;
    const Settings& settings;
    /// Refuses while the solver's help would be cheating, as during a rated match.
    std::function<Status()> may_use_solver = [] { return Status{}; };

    /// A new game with the next seed, which is saved as it is played.
    template <SoloGame Game>
    [[nodiscard]] Session<Game> begin(const typename Game::Options& options) const {
        return {options, seeds.next(), archive};
    }
};

}  // namespace arcade::kit
