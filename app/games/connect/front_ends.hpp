#pragma once

#include <functional>
#include <memory>

#include "app/commands/game_module.hpp"
#include "app/games/connect/resources.hpp"
#include "ui/catalogue/game_description.hpp"
#include "ui/connect/lines/dialogues.hpp"
#include "ui/connect/screens/screens.hpp"

namespace arcade::app {

/// Adds the run's one computer to either front end's services.
struct WithComputer {
    GameResources resources;
    /// It has no name until the command line starts one, which a guest's never does.
    std::shared_ptr<connect::StartedBot> bot = std::make_shared<connect::StartedBot>();

    [[nodiscard]] connect::ScreenServices lend(const kit::Services& services) const {
        return {services,
                {services, *resources.computer, resources.rated_matches.get(), bot.get()}};
    }

    [[nodiscard]] connect::LineServices lend(const lines::Services& services) const {
        return {services,
                {services, *resources.computer, resources.rated_matches.get(), bot.get()}};
    }

    /// A screen or a dialogue of Connect Four's, as an Activity has it.
    template <class Function>
    [[nodiscard]] auto operator()(Function function) const {
        return [*this, function](const auto& services) { return function(lend(services)); };
    }

    /// Gives the mode both its replays, of the game that `read` makes of a record.
    void add_replays(GameMode& mode, const std::function<Result<connect::PastGame>(
                                         const Record&, const control::Services&)>& read) const {
        mode.replay = [*this, read](const Record& record, const kit::Services& services) {
            return read(record, services).map([&](connect::PastGame game) {
                return replay_screen(std::move(game), lend(services));
            });
        };
        mode.replay_in_lines = [*this, read](const Record& record,
                                             const lines::Services& services) -> Status {
            const Result<connect::PastGame> game = read(record, services);
            if (!game) {
                return game.error();
            }
            run_dialogue(replay_dialogue(*game, lend(services)), lend(services));
            return {};
        };
    }
};

}  // namespace arcade::app
