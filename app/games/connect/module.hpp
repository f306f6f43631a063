#pragma once

#include "app/commands/game_module.hpp"
#include "engine/connect/hosted/match.hpp"

namespace arcade::app {

struct ConnectModule {
    using Hosted = connect::Match;

    static GameEntry alone(const GameResources& resources);
    static hosted::SharedGameDescription shared(hosted::Context& context,
                                                const GameResources& resources);
};

}  // namespace arcade::app
