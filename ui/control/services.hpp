#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "engine/core/random.hpp"
#include "engine/core/session.hpp"
#include "engine/progress/kept_rating.hpp"
#include "ui/control/worker.hpp"

namespace arcade::control {

/// Runs the work and returns when it is done, unless it is asked to stop before its turn comes.
/// On a host it runs at low priority, among all the guests' searches.
using WorkQueue = std::function<void(const std::function<void()>&, const std::stop_token&)>;

/// What the arcade lends to a controller. What it refers to outlives the controller.
struct Services {
    Archive& archive;
    Preferences& preferences;
    SeedSequence& seeds;
    Worker& worker = immediate_worker();
    /// What the games call the player. It may be empty.
    std::function<std::string()> player = [] { return std::string(); };
    /// The player gave the seed, and so can know what chance will bring.
    bool seed_was_given = false;
    /// How many threads work that takes seconds may use, and where it waits its turn.
    int threads = 1;
    WorkQueue queue = [](const std::function<void()>& work, const std::stop_token&) { work(); };
    std::function<Day()> today = [] { return Day{}; };

    /// A new game with the next seed, which is saved as it is played.
    template <SoloGame Game>
    [[nodiscard]] Session<Game> begin(const typename Game::Options& options) const {
        return {options, seeds.next(), archive};
    }
};

}  // namespace arcade::control
