#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/game.hpp"
#include "engine/connect/progress/rated_wins.hpp"
#include "engine/core/archive.hpp"
#include "engine/progress/kept_rating.hpp"

namespace arcade::connect {

/// One player's results against one opponent.
struct RungRecord {
    Results rated;
    /// With hints, undo or a given start: on the classic board, and on others.
    std::int64_t assisted_wins = 0;
    std::int64_t assisted_wins_elsewhere = 0;

    /// "won 2, lost 1, 1 assisted win", or nothing before the first game.
    [[nodiscard]] std::string text() const;
};

/// A player's rating and record on the ladder. It is worked out from the saved games, whichever
/// front end or release they were played in, and kept, so that each game is counted only once.
class LadderProgress {
public:
    /// A rated game that its player has begun and not finished.
    struct OpenGame {
        GameId id;
        Level opponent;
        Day played;
    };

    /// Counts the games that have ended since it was last asked for. An open game that has been
    /// helped or deleted is a loss: were it only to stop being rated, the loss could be escaped.
    [[nodiscard]] static LadderProgress current(Archive& archive, Preferences& preferences);

    /// There is one at most. No other game is rated until it ends.
    [[nodiscard]] std::optional<OpenGame> open_game() const {
        return open_.empty() ? std::nullopt : std::optional(open_.front());
    }
    /// Whether that game has counted towards the rating, or will.
    [[nodiscard]] bool counts(const Listing& game, Archive& archive, const RatedWins& wins) const;

    [[nodiscard]] const KeptRating& rating() const { return rating_; }
    [[nodiscard]] const RungRecord& against(Level level) const {
        return rungs_[static_cast<int>(level)];
    }
    [[nodiscard]] bool has_beaten(Level level) const { return against(level).rated.wins > 0; }

    /// "Rating 1662 (+14)".
    [[nodiscard]] std::string change_text() const;

    /// The rung above the highest that has been beaten in a rated game, as far as the top, or
    /// the one at which the player was placed, if that is higher.
    [[nodiscard]] Level suggested() const;
    [[nodiscard]] Level placed() const { return placed_; }

private:
    /// The page has the newest game, if there is one.
    [[nodiscard]] std::vector<Listing> uncounted_games(Archive& archive, std::vector<Listing> page);
    void count(const Listing& game, Archive& archive, Preferences& preferences);
    void start_rating_against(Level opponent);
    void rate(Level opponent, GameResult result, Day day);
    void keep_one_open(const std::vector<OpenGame>& were_open);
    [[nodiscard]] Fields encode() const;
    [[nodiscard]] static LadderProgress decode(const Fields& fields);

    KeptRating rating_;
    Level placed_ = all_levels.front();
    std::array<RungRecord, all_levels.size()> rungs_{};
    /// Every game up to this one has been counted, except those that were then unfinished.
    GameId newest_seen_{-1};
    std::vector<GameId> unfinished_;
    /// Release 2 kept several.
    std::vector<OpenGame> open_;
    /// The newest game that release 2 saw. In release 1, help did not count as a loss.
    GameId seen_by_release_2_{-1};
};

/// Lets the player skip the rungs below that one. It is not a win, and leaves the rating alone.
void place_player(Preferences& preferences, Level level);

}  // namespace arcade::connect
