#pragma once

#include <optional>
#include <vector>

#include "app/cli/log.hpp"
#include "app/games/catalogue.hpp"
#include "app/store/store.hpp"
#include "ui/terminal/profile.hpp"

namespace arcade::app {

/// One run of the arcade: what both front ends start from.
struct Visit {
    const Arguments& arguments;
    const std::vector<GameEntry>& games;
    /// The game named on the command line, if any.
    const GameEntry* game;
    /// The game that --resume found.
    std::optional<SavedGame> resumed;
    store::Store& store;
    Log& log;
    SeedSequence seeds;
    kit::Settings settings;
};

ExitStatus play_full_screen(Visit& visit, const terminal::Profile& profile);
ExitStatus play_line_mode(Visit& visit, const Streams& streams);

}  // namespace arcade::app
