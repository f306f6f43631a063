#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "engine/core/standings.hpp"

namespace arcade::app {

struct MatchGame : ContestGame {
    /// How many of its moves were made for the players.
    int opening = 0;
    /// The cause, in words that follow the loser's name.
    std::optional<std::string> forfeit;

    /// Of a game that somebody won.
    [[nodiscard]] int loser() const { return players[winner == players[0] ? 1 : 0]; }
};

/// The games that were finished, and the forms in which they are given out.
struct MatchLog {
    std::vector<std::string> names;
    std::vector<MatchGame> games;

    /// That player's results against that other.
    [[nodiscard]] WinsAndLosses between(int player, int opponent) const;
    [[nodiscard]] std::vector<StandingsRow> standings() const;

    /// A paragraph with the commonest causes and a position for each, or nothing.
    [[nodiscard]] std::string forfeits_text() const;
    /// The object, with `games` added.
    void write_json(std::ostream& out, const nlohmann::ordered_json& object) const;
    /// A line for each, as `arcade review` reads them.
    void write_games(std::ostream& out) const;
};

}  // namespace arcade::app
