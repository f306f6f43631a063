#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/connect/board.hpp"
#include "engine/core/archive.hpp"

namespace arcade::connect {

/// A guest's rated match that is on a clock, or can no longer be aborted, and is not over.
struct RatedMatch {
    std::string opponent;
    Board board;
    Side own_side = Side::o;
    /// As against days for a move.
    bool on_clock = false;
};

/// A guest's arcade provides it. It is asked at every frame, so an answer is kept until there is
/// news.
class RatedMatches {
public:
    virtual ~RatedMatches() = default;
    [[nodiscard]] virtual const std::vector<RatedMatch>& unfinished() = 0;
};

/// What the computer is asked about a board.
enum class SolverUse {
    /// Hints, analysis, or the answer to a puzzle.
    advice,
    /// The same for every position on the way to it.
    review,
    /// An opponent's move, in a game from a given start.
    move_from_given_start,
    /// An opponent's move, in a game from the empty board.
    move,
};

struct SolverRefusal {
    enum class Cause {
        /// It holds for every position.
        match_on_clock,
        match_of_days,
        /// The player may give that game up instead.
        open_rated_game,
    };

    Cause cause = Cause::match_on_clock;
    std::string reason;
};

/// Decides whether the solver, or a computer opponent, may answer the player.
class SolverGate {
public:
    /// All three outlive it. Away from a host there are no matches.
    SolverGate(Archive& archive, Preferences& preferences, RatedMatches* matches)
        : archive_(archive), preferences_(preferences), matches_(matches) {}

    [[nodiscard]] std::optional<SolverRefusal> check(const Board& board, SolverUse use) const;
    /// The part of that which can change while an answer is on the screen. It reads no saved game.
    [[nodiscard]] std::optional<SolverRefusal> check_matches(const Board& board,
                                                             SolverUse use) const;

private:
    Archive& archive_;
    Preferences& preferences_;
    RatedMatches* matches_;
};

}  // namespace arcade::connect
