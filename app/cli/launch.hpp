#pragma once

#include <functional>
#include <string>

#include "app/cli/log.hpp"
#include "app/commands/command.hpp"
#include "app/store/store.hpp"
#include "ui/catalogue/catalogue.hpp"
#include "ui/terminal/profile.hpp"

namespace arcade::app {

/// One run of the arcade: what both front ends start from.
struct Launch {
    Catalogue catalogue;
    store::Store& store;
    Log& log;
    SeedSequence seeds;
    kit::Settings settings;
    /// Of the game that the command line names, if any.
    std::string kind;
    /// Line mode draws nothing.
    bool words = false;
    bool by_row_and_column = false;
    /// What opens at once. Without them, the home screen or the menu does.
    std::function<Result<kit::ScreenPtr>(const kit::Services&)> first_screen;
    Dialogue first_dialogue;
};

ExitStatus play_full_screen(Launch& launch, const terminal::Profile& profile);
ExitStatus play_line_mode(Launch& launch, const Streams& streams);

}  // namespace arcade::app
