#pragma once

#include "ui/connect/tournaments/controller.hpp"
#include "ui/connect/tournaments/sheet.hpp"

// A tournament's tables, for a window of that width. Each keeps the snapshot that it was made from.

namespace arcade::tournament {

/// Before the start, those who have joined. `player` is picked out.
[[nodiscard]] Sheet standings_sheet(const TournamentController& controller, int width,
                                    const std::string& player);
/// The cross-table, or the bracket.
[[nodiscard]] Sheet table_sheet(const TournamentController& controller, int width,
                                const std::string& player);
/// The latest first.
[[nodiscard]] Sheet games_sheet(const Snapshot& tournament, int width);
[[nodiscard]] Sheet log_sheet(const Snapshot& tournament, int width);

}  // namespace arcade::tournament
