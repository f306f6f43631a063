#pragma once

#include "app/commands/game_module.hpp"
#include "tests/app/games/nim/rules.hpp"

namespace arcade::app {

struct NimModule {
    using Hosted = nim::Match;

    static GameEntry alone(const GameResources& resources);
    static hosted::SharedGameDescription shared(hosted::Context& context,
                                                const GameResources& resources);
};

}  // namespace arcade::app
