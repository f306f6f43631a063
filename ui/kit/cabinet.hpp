#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/core/session.hpp"
#include "ui/kit/figures.hpp"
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

    /// A new game with the next seed, which is saved as it is played.
    template <Playable Game>
    [[nodiscard]] Session<Game> begin(const typename Game::Options& options) const {
        return {options, seeds.next(), archive};
    }
};

/// One game, as the home screen, the history and the statistics see it.
struct Cabinet {
    /// The kind in its records.
    std::string kind;
    std::string title;
    std::string tagline;
    /// Draws its picture in the middle of an area of at least 22x7.
    std::function<void(Canvas&, Rect)> picture;
    std::function<ScreenPtr()> set_up;
    std::function<Result<ScreenPtr>(SavedGame)> resume;
    std::function<Result<ScreenPtr>(const Record&)> replay;
    /// Its statistics page, from the totals of its kind. There is at least one.
    std::function<std::vector<Figure>(const std::vector<Totals>&)> statistics;
};

}  // namespace arcade::kit
