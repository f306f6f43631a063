#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/game.hpp"
#include "engine/core/archive.hpp"
#include "engine/progress/kept_rating.hpp"

namespace arcade::connect {

/// Whether the game can no longer be left, or helped, without a rated loss.
[[nodiscard]] bool rating_at_stake(const Game& game);

/// One player's results against one opponent.
struct RungRecord {
    /// Unassisted games on the classic board.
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
    /// Counts the games that have ended since it was last asked for. One that has been deleted with
    /// the rating at stake is a loss.
    [[nodiscard]] static LadderProgress current(Archive& archive, Preferences& preferences);

    /// Counts the game in play as lost, because its player has just taken help. It is assisted from
    /// then on, so its real result is never rated.
    [[nodiscard]] static LadderProgress forfeit(Archive& archive, Preferences& preferences,
                                                Level opponent);

    [[nodiscard]] const KeptRating& rating() const { return rating_; }
    [[nodiscard]] const RungRecord& against(Level level) const {
        return rungs_[static_cast<int>(level)];
    }
    [[nodiscard]] bool has_beaten(Level level) const { return against(level).rated.wins > 0; }

    /// "Rating 1662 (+14)".
    [[nodiscard]] std::string change_text() const;

    /// The rung above the highest that has been beaten unassisted, as far as the top.
    [[nodiscard]] Level suggested() const;

private:
    /// An unfinished game that could not be left without a rated loss.
    struct Stake {
        GameId game;
        Level opponent;
        Day played;
    };

    [[nodiscard]] std::vector<Listing> uncounted_games(Archive& archive);
    void count(const Listing& game);
    void count_loss(Level opponent, Day day);

    [[nodiscard]] Fields encode() const;
    [[nodiscard]] static LadderProgress decode(const Fields& fields);

    KeptRating rating_;
    std::array<RungRecord, all_levels.size()> rungs_{};
    /// Every game up to this one has been counted, except those that were then unfinished.
    GameId newest_seen_{-1};
    std::vector<GameId> unfinished_;
    std::vector<Stake> stakes_;
};

}  // namespace arcade::connect
