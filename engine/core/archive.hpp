#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/record.hpp"
#include "engine/core/result.hpp"

// What the games ask of saved data, all for one player. app/store provides it.
// Nothing here fails for a bad disk: play goes on, and the store raises a warning.

namespace arcade {

/// Where one game's moves are kept.
class Journal {
public:
    virtual ~Journal() = default;

    /// Commits the move. The only refusal is that another copy has advanced this game.
    virtual Status append(std::string_view move, const Summary& after) = 0;
};

enum class GameId : std::int64_t {};

struct SavedGame {
    Record record;
    /// Continues after the record's last move.
    std::unique_ptr<Journal> journal;
};

/// One line of the history.
struct Listing {
    GameId id{};
    std::string kind;
    std::string category;
    std::string headline;
    /// When it was last played, in local time: "2026-12-25 14:03".
    std::string played;
    bool finished = false;
    bool assisted = false;
};

/// The summaries of one category's games, combined.
struct Totals {
    std::string kind;
    std::string category;
    /// Games with at least one move.
    std::int64_t games = 0;
    std::int64_t assisted_games = 0;
    Results results;
    /// Wins in a row up to now, or losses as a negative number. A draw ends either.
    std::int64_t streak = 0;
    std::int64_t best_streak = 0;
    Tallies sums;
    Tallies peaks;
};

class Archive {
public:
    virtual ~Archive() = default;

    /// Keeps a new game, which has no moves yet.
    virtual std::unique_ptr<Journal> begin(const Record& record, const Summary& summary) = 0;

    virtual Result<SavedGame> open(GameId id) = 0;

    /// The unfinished game played last, of one kind or, if that is empty, of any.
    virtual std::optional<Listing> latest_unfinished(std::string_view kind) = 0;

    /// A page of the games that have moves, newest first, from those begun before `before`.
    virtual std::vector<Listing> list(std::optional<GameId> before, int count) = 0;

    virtual std::vector<Totals> totals() = 0;
};

/// Small things remembered between runs: settings, each game's last set-up, puzzle progress.
class Preferences {
public:
    virtual ~Preferences() = default;

    /// Empty if nothing is kept under that name.
    virtual Fields recall(std::string_view name) = 0;

    /// Sets these fields and leaves the others, so that neither a failed `recall` nor another
    /// copy of the arcade can cost the player any.
    virtual void remember(std::string_view name, const Fields& fields) = 0;
};

}  // namespace arcade
