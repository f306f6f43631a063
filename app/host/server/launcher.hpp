#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "app/host/command/options.hpp"
#include "app/system/descriptor.hpp"

namespace arcade::host {

/// A second run of this program, which forks a process for each connection. A fork of the main
/// process would begin with the door code, and much else of guests.db, in its memory.
class Launcher {
public:
    /// The words are those that this program was run with, after its name.
    Launcher(std::vector<std::string> words, const std::string& host_folder);
    Launcher(const Launcher&) = delete;
    Launcher& operator=(const Launcher&) = delete;
    /// Kills it, and any connections that remain.
    ~Launcher();

    /// Starts it again if it has been killed. Throws if the system is out of resources.
    void launch(const Descriptor& client, const Descriptor& door);
    /// A child has been waited for, and its number may be used again.
    void child_ended(pid_t child);

private:
    void start();

    std::vector<std::string> words_;
    pid_t pid_ = -1;
    Descriptor link_;
};

/// What that run does, until the main process has gone.
void run_launcher(const Options& options);

}  // namespace arcade::host
