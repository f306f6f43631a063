#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/commands/command.hpp"
#include "ui/kit/cabinet.hpp"
#include "ui/plain/lobby.hpp"

namespace arcade::app {

/// How one game joins the arcade. The functions throw UsageError for bad arguments.
struct GameEntry {
    /// Its command, and the kind in its records.
    std::string kind;
    std::string title;
    /// Besides those that every game has.
    std::vector<Option> options;
    std::function<kit::Cabinet(kit::Services)> cabinet;
    /// A new game if the arguments say enough, and otherwise its set-up screen.
    std::function<kit::ScreenPtr(const Arguments&, kit::Services)> first_screen;
    /// The same game in line mode. When no game is named, the arguments hold none of its options.
    std::function<plain::Cabinet(const Arguments&, plain::Services)> line_mode;
};

[[nodiscard]] GameEntry blackjack_entry();
[[nodiscard]] GameEntry connect_entry();
[[nodiscard]] GameEntry dice_entry();

/// The games, in the order of the home screen.
[[nodiscard]] std::vector<GameEntry> catalogue();

}  // namespace arcade::app
