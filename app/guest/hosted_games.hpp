#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/connect/computer/computer.hpp"
#include "ui/account/account.hpp"
#include "ui/catalogue/catalogue.hpp"
#include "ui/lobby/context.hpp"

// How each game joins a hosted arcade: in the lobby, and in the history and statistics.

namespace arcade::app {

/// Makes a solo catalogue a guest's: the shared games, Friends, and their keys in Settings.
void add_hosted_places(online::Context& context, Catalogue& catalogue,
                       const std::shared_ptr<connect::Computer>& computer,
                       account::Account& account);

void host_connect_four(online::Context& context, Catalogue& catalogue,
                       const std::shared_ptr<connect::Computer>& computer);

/// What the statistics say of shared games, after the record.
using SharedFigures = std::function<std::vector<kit::Figure>(const Totals&)>;

/// Adds the game to the lobby, and its records to the catalogue's game of the same kind. The mode
/// need give only `overview` and the replays. Without figures, the statistics give the winnings.
void add_shared_game(online::Context& context, Catalogue& catalogue,
                     online::SharedGameDescription shared, GameMode mode,
                     const SharedFigures& figures = {});

}  // namespace arcade::app
