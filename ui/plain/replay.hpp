#pragma once

#include <functional>
#include <string>

#include "ui/plain/commands.hpp"

namespace arcade::plain {

/// A past game as steps that are numbered from 1.
struct Replay {
    std::string prompt = "Replay? ";
    /// What a step is: "move", "roll".
    std::string unit;
    int last = 0;
    /// What an empty line stands for.
    std::string usual = "next";
    std::function<void(int step)> show;
    Commands commands;
};

/// Shows the steps that the player asks for, until they are done or a command calls
/// `Console::leave(Ending::finished)`. `step` follows the one last shown, for the commands to read.
void step_through(Console& console, const Replay& replay, int& step);

}  // namespace arcade::plain
