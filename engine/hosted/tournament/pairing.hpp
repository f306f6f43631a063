#pragma once

#include <vector>

#include "engine/hosted/tournament/tournament.hpp"

namespace arcade::tournament {

/// What the host is to add now: the games whose players are free, byes, forfeits, or the finish.
/// More may follow from these, so ask again until there are none.
[[nodiscard]] std::vector<Event> next_events(const Tournament& tournament);

}  // namespace arcade::tournament
