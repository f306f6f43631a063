#pragma once

#include <string>

#include "engine/hosted/hub.hpp"
#include "engine/hosted/tournament/tournament.hpp"

// Standings for other programs. Each text ends its last line.

namespace arcade::tournament {

[[nodiscard]] std::string standings_json(hosted::Hub& hub, const Tournament& tournament);
/// A name that a spreadsheet would take for a number, a date or a formula gets an apostrophe.
[[nodiscard]] std::string standings_csv(const Tournament& tournament);

}  // namespace arcade::tournament
