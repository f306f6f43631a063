#pragma once

#include <array>
#include <string>

#include "engine/core/record.hpp"
#include "engine/hosted/match_clock.hpp"

namespace arcade::hosted {

/// What two players agree to.
struct Terms {
    /// The game, and its own options.
    std::string kind;
    Fields rules;
    bool rated = true;
    TimeControl time;
    /// After the first move, the other player may take it over and become the opener.
    bool swap_rule = false;

    /// "rated, 5+3", "friendly, no clock, swap rule".
    [[nodiscard]] std::string description() const;

    /// A rated match needs a deadline, or whoever was losing could walk away.
    Status check() const;

    /// All but the kind.
    [[nodiscard]] Fields encode() const;
    [[nodiscard]] static Result<Terms> decode(std::string kind, Fields fields);

    bool operator==(const Terms&) const = default;
};

/// These numbers are stored.
enum class Opener {
    opponent,
    challenger,
    /// Whoever did not open the pair's last match, or else by lot.
    by_turns,
};

/// What a challenger asks for.
struct Proposal {
    /// Empty for anyone.
    std::string opponent;
    Terms terms;
    Opener opener = Opener::by_turns;
    /// No terms were named, so any that the opponent has offered will do.
    bool takes_any_terms = false;
};

/// The options of a match's record.
struct Pairing {
    Terms terms;
    /// By seat, in the order of their first turns. A swap changes sides, and not seats.
    std::array<std::string, 2> players;
    /// When the wait for a first move begins.
    Millis begun = 0;
    /// The title of the one that it is a game of, if any.
    std::string tournament;
    /// Each player has longer for a first move, as a screen reader needs.
    bool slow = false;

    [[nodiscard]] MatchClock clock() const { return {terms.time, begun, slow}; }
    /// What its statistics are grouped under.
    [[nodiscard]] Fields category() const;

    [[nodiscard]] Fields encode() const;
    [[nodiscard]] static Result<Pairing> decode(std::string kind, Fields fields);

    bool operator==(const Pairing&) const = default;
};

}  // namespace arcade::hosted
