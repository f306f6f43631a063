#pragma once

#include <functional>
#include <string>

#include "ui/lines/commands.hpp"

namespace arcade::lines {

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

/// Says what can be typed, or that there are no steps.
void explain_steps(Console& console, const Replay& replay);

/// Asks once, and runs a command or shows the step that is wanted after `step`. False if the player
/// is done, or there are no steps.
bool ask_for_step(Console& console, const Replay& replay, int step);

/// Shows the steps that the player asks for, until they are done. `step` follows the one last
/// shown, for the commands to read.
void step_through(Console& console, Replay replay, int& step);

}  // namespace arcade::lines
