#pragma once

#include <string>
#include <vector>

#include "app/bots/process.hpp"
#include "engine/connect/computer/player.hpp"

namespace arcade::app {

/// How a bot is run and spoken to.
struct BotProgram {
    enum class Kind {
        /// The command is the owner's, and answers a position with a column.
        command,
        /// The command runs assets/connect/kaggle_adapter.py, which is also told of each new game.
        kaggle_agent,
    };

    Kind kind = Kind::command;
    std::string command;
    /// NAME=value.
    std::vector<std::string> variables;
    Seconds move_time;
    ErrorLineSink on_error_line;
};

/// Starts it, and throws if that cannot be done. It gets a process for each game that it plays at
/// once, and a new one after a forfeit. They end with the last copy of the entrant and its players.
[[nodiscard]] connect::Entrant bot_entrant(std::string name, BotProgram program);

}  // namespace arcade::app
