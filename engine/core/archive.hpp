#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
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

    /// Commits the move as that ply, counted from 0, with a summary for each seat. It is refused if
    /// the ply is taken, and in a hosted arcade also if it cannot be written.
    virtual Status append(std::size_t ply, std::string_view move,
                          std::span<const Summary> after) = 0;

    /// Whether it will take no move again, as when another copy has advanced a solo game. After any
    /// other refusal the move can be tried again.
    [[nodiscard]] virtual bool closed() const { return false; }

    /// The moves that others have made in a shared game, from that ply on.
    virtual std::vector<std::string> moves_from(std::size_t /*ply*/) { return {}; }
};

enum class GameId : std::int64_t {};

struct SavedGame {
    Record record;
    std::unique_ptr<Journal> journal;
    /// The player's own.
    Seat seat{};
    /// Given for a shared game only.
    GameId id{};
};

/// One line of the history.
struct Listing {
    GameId id{};
    std::string kind;
    /// When it was last played, in local time: "2026-12-25 14:03".
    std::string played;
    Summary summary;
};

/// Which games to list. They come newest first, and only if they have moves.
struct HistoryPage {
    /// Empty for any.
    std::string kind;
    /// Only those begun before this one.
    std::optional<GameId> before;
    int count = 100;
    bool only_unfinished = false;
};

/// A game's place in the order in which the player last moved in each. A move puts its game last.
/// By default it is before them all.
struct LastPlayed {
    std::int64_t recency = 1;
    GameId game{};

    auto operator<=>(const LastPlayed&) const = default;
};

/// The summaries of one category's games, combined.
struct Totals {
    std::string kind;
    Fields category;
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

    /// To go on with it.
    virtual Result<SavedGame> open(GameId id) = 0;

    /// To look at it.
    virtual Result<Record> record(GameId id) = 0;

    /// Takes a game that the player had alone out of the history. The totals still count it.
    virtual Status erase(GameId id) = 0;

    /// The unfinished game played last, of one kind or, if that is empty, of any.
    virtual std::optional<Listing> latest_unfinished(std::string_view kind) = 0;

    virtual std::vector<Listing> list(const HistoryPage& page) = 0;

    /// The games from that place on, in order. So they include all that have moved since it was
    /// last.
    virtual std::vector<LastPlayed> played_from(LastPlayed first, int count) = 0;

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
