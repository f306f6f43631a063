#pragma once

#include "app/commands/game_module.hpp"
#include "engine/blackjack/hosted/shared_rounds.hpp"

namespace arcade::app {

struct BlackjackModule {
    using Hosted = blackjack::TableGame;

    static GameEntry alone(const GameResources& resources);
    static hosted::SharedGameDescription shared(hosted::Context& context,
                                                const GameResources& resources);
};

}  // namespace arcade::app
