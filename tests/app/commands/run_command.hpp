#pragma once

#include <sstream>
#include <string>

#include "app/commands/command.hpp"

namespace arcade::app {

struct CommandRun {
    ExitStatus status;
    std::string out;
    std::string err;
};

/// With the input as a file, which can seek.
inline CommandRun run_on(const Command& command, const std::string& input, const Fields& options,
                         bool on_terminal = false) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status = command.run(Arguments(options), {in, out, err, on_terminal});
    return {status, out.str(), err.str()};
}

}  // namespace arcade::app
