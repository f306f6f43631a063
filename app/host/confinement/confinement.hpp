#pragma once

#include <string>

// What the processes that read a guest's bytes give up, for good. Call these while the process has
// one thread. They throw if the kernel takes no system-call filter, but do without Landlock.
// docs/hosting.md says what is left within reach.

namespace arcade::host {

/// Leaves it the descriptors that it has, and nothing more.
void confine_connection();

/// Leaves it also threads, the games' file and its pipes, and the system's tables of terminals,
/// characters and time zones.
void confine_arcade(const std::string& host_folder);

/// Without it, an arcade can open any file that its user can.
[[nodiscard]] bool kernel_has_landlock();

}  // namespace arcade::host
