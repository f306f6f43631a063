#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ui/connect/tournaments/venue.hpp"
#include "ui/lobby/lobby_items.hpp"

// The ways into tournaments, each for both front ends.

namespace arcade::tournament {

[[nodiscard]] Activity visit(Venue venue, const Snapshot& tournament, Purpose purpose);

/// Adds the tournaments to the lobby, and leads the guest's games in them through their pages.
void add_lobby_items(Venue venue, std::vector<hosted::LobbyItem>& items);

/// For a guest's catalogue: the first of their games and tournaments that the lobby marks urgent.
[[nodiscard]] std::function<std::optional<Call>()> calls_to_guest(Venue venue);

/// "Swiss, Connect Four, rated, 5+3; round 2 of 5".
[[nodiscard]] std::string summary_of(const Venue& venue, const Tournament& tournament);

}  // namespace arcade::tournament
