#pragma once

#include "app/commands/game_module.hpp"
#include "engine/dice/hosted/shared_rounds.hpp"

namespace arcade::app {

struct DiceModule {
    using Hosted = dice::TableGame;

    static GameEntry alone(const GameResources& resources);
    static hosted::SharedGameDescription shared(hosted::Context& context,
                                                const GameResources& resources);
};

}  // namespace arcade::app
