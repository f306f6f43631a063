#pragma once

#include <span>
#include <vector>

#include "app/commands/command.hpp"

namespace arcade::app {

/// `arcade` itself, and the commands under it.
struct Program {
    Command root;
    std::vector<Command> commands;
};

[[nodiscard]] Program arcade_program();
/// Without the commands, which a bare `arcade` does not need and would be slower to start with.
[[nodiscard]] Program bare_program();

/// Parses the words, the program's own name first, runs the command, and reports what goes wrong.
ExitStatus run(const Program& program, std::span<const char* const> words, const Streams& streams);

}  // namespace arcade::app
