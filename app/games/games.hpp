#pragma once

#include "app/commands/game_entry.hpp"
#include "app/games/all_games.hpp"
#include "app/games/connect/resources.hpp"

namespace arcade::app {

/// Each game of the list as it is played alone.
template <class List = AllGames>
[[nodiscard]] Games all_games(const GameResources& resources = {make_computer()}) {
    Games games;
    List::for_each([&]<class Module>(Module) { games.push_back(Module::alone(resources)); });
    return games;
}

}  // namespace arcade::app
