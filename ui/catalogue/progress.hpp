#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/progress/kept_rating.hpp"
#include "ui/catalogue/catalogue.hpp"

// A player's progress over all the games, for either front end.

namespace arcade {

/// Every game's pages, in the catalogue's order. A chart of fewer than two values is left out.
[[nodiscard]] std::vector<kit::StatisticsPage> statistics_pages(const Catalogue& catalogue,
                                                                Archive& archive,
                                                                Preferences& preferences);

struct TrophyCount {
    int won = 0;
    int all = 0;

    /// "3 of 22".
    [[nodiscard]] std::string text() const;
};

[[nodiscard]] TrophyCount count_trophies(const Catalogue& catalogue, const WonTrophies& won);

/// Awards the trophies that saved games have earned, from the newest back. It goes in steps, since
/// a history may be long, and replays only what has been played since a search last finished.
class TrophySearch {
public:
    TrophySearch(const Catalogue& catalogue, Archive& archive, Preferences& preferences);

    [[nodiscard]] bool finished() const { return finished_; }

    /// Looks at that many more games, and returns the trophies that are new.
    std::vector<Trophy> advance(int games);

private:
    const Catalogue* catalogue_;
    Archive* archive_;
    Preferences* preferences_;
    std::optional<GameId> before_;
    Day searched_until_{};
    Day latest_played_{};
    bool finished_ = false;
};

/// Takes a game out of the history. What it did for the rating, the trophies and the totals stays.
Status delete_game(const Catalogue& catalogue, Archive& archive, Preferences& preferences,
                   GameId id);

}  // namespace arcade
