#include <csignal>
#include <iostream>

#include <unistd.h>

#include "app/bots/supervisor.hpp"
#include "app/cli/command_line.hpp"
#include "app/streams/standard_streams.hpp"

int main(int count, char** words) {
    using namespace arcade::app;
    if (count == 2 && words[0] == supervisor_name) {
        return supervise(words[1]);
    }
    prepare_standard_streams();
    // A limit on the size of files is then a full disk like any other, and not the end.
    std::signal(SIGXFSZ, SIG_IGN);
    const Streams streams{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) == 1};
    const std::span<const char* const> command_line(words, count);
    return static_cast<int>(
        run(count > 1 ? arcade_program() : bare_program(), command_line, streams));
}
