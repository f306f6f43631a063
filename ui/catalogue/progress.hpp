#pragma once

#include <string>
#include <vector>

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

/// Awards the trophies that saved games have earned, in the order of play. It goes in steps, since
/// a history may be long, and its place is kept, so that the next search goes on from there.
class TrophySearch {
public:
    TrophySearch(const Catalogue& catalogue, Archive& archive, Preferences& preferences);

    [[nodiscard]] bool finished() const { return finished_; }
    /// Whether so many games are left that going through them would be noticed.
    [[nodiscard]] bool is_far_behind() const;

    /// Looks at that many more games, and returns the trophies that are new.
    std::vector<Trophy> advance(int games);
    void finish();

private:
    const Catalogue* catalogue_;
    Archive* archive_;
    Preferences* preferences_;
    std::string key_;
    /// The last game that was looked at. It may have gone on since, so it is looked at again.
    LastPlayed place_;
    bool started_ = false;
    bool finished_ = false;
};

/// Takes in the games that have ended since they were last read.
void update_ratings(const Catalogue& catalogue, Archive& archive, Preferences& preferences);

/// Takes a game out of the history. What it did for the rating, the trophies and the totals stays.
Status delete_game(const Catalogue& catalogue, Archive& archive, Preferences& preferences,
                   GameId id);

}  // namespace arcade
