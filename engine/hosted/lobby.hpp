#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/archive.hpp"
#include "engine/core/rating.hpp"
#include "engine/hosted/terms.hpp"

// What a guest can learn of the others. A room is a shared game with its watchers and its chat.

namespace arcade::hosted {

/// The room of the lobby's own chat, and of whoever is in no game.
inline constexpr GameId no_room{0};

/// These numbers are stored.
enum class Place { home, lobby, solo, waiting, watching, playing };

struct Location {
    Place place = Place::home;
    /// The game's title, if there is one.
    std::string title;
    GameId room = no_room;

    bool operator==(const Location&) const = default;
};

struct Guest {
    std::string name;
    Location where;
    /// Nothing before their first rated game.
    std::optional<int> rating;
};

/// A shared game that is not finished.
struct RoomListing {
    GameId id{};
    std::string kind;
    Fields options;
    /// Those who have a seat in it now.
    std::vector<std::string> players;
    /// Empty if it waits for no one player.
    std::string to_move;
    int free_seats = 0;

    [[nodiscard]] bool is_table() const { return lookup(options, "shared") == "table"; }
};

/// What became of a match while one of its players was elsewhere, from that player's side.
struct MissedResult {
    /// The last two are of a tournament's game in which one did not make a first move in time.
    enum class Outcome { won, lost, tied, aborted, given_a_deadline, absent, opponent_absent };

    GameId id{};
    std::string kind;
    std::string opponent;
    Outcome outcome = Outcome::tied;
};

/// A match that has been won or tied.
struct RecentResult {
    GameId id{};
    std::string kind;
    Fields options;
    /// After a tie, the opener and the other.
    std::string winner;
    std::string loser;
    bool is_tie = false;
};

enum class ChallengeId : std::int64_t {};

struct Challenge {
    ChallengeId id{};
    std::string challenger;
    /// Empty for anyone.
    std::string opponent;
    Terms terms;
    /// It is by turns only until the opponent is known.
    Opener opener = Opener::by_turns;
    bool challenger_is_here = false;
    /// The match, once it has been accepted.
    std::optional<GameId> match;

    /// Whether it ends when the challenger disconnects. Nobody should come back to a clock, or to
    /// a stranger who is waiting, that they had forgotten.
    [[nodiscard]] bool lapses() const {
        return terms.time.kind == TimeControl::Kind::clock ||
               (opponent.empty() && terms.time.kind == TimeControl::Kind::none);
    }
};

struct Leader {
    std::string name;
    std::int64_t score = 0;
    /// A rating that too few games have tested. These come after the others.
    bool provisional = false;
};

struct RatingChange {
    int before = 0;
    /// Nothing until a rated game is over.
    std::optional<int> after;
};

struct ChatLine {
    std::int64_t id = 0;
    std::string speaker;
    std::string text;
};

}  // namespace arcade::hosted
