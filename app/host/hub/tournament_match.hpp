#pragma once

#include <optional>
#include <vector>

#include "app/host/hub/transaction.hpp"
#include "engine/hosted/tournament/tournament.hpp"

// A tournament's games as matches.

namespace arcade::hosted::tournament_match {

/// Opens the room for a `pair`.
[[nodiscard]] GameId begin(Transaction& change, const tournament::Options& options,
                           const tournament::Event& pair);

/// Whether stopping it would spare one of its players a rated result.
[[nodiscard]] bool has_rating_at_stake(store::Database& database, GameId match);
/// Who let the time for a first move run out, if it is a tournament's match and either did.
[[nodiscard]] std::string absentee(store::Database& database, GameId match);

struct Findings {
    std::vector<tournament::Event> events;
    /// When to look again, even if nothing is written.
    std::optional<Millis> look_again;
};

/// What has become of a game that the tournament has in play: a result, a forfeit, or nothing yet.
void examine(store::Database& database, const tournament::Tournament& tournament,
             const tournament::Game& game, Millis now, Findings& findings);

}  // namespace arcade::hosted::tournament_match
