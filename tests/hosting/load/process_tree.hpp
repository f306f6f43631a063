#pragma once

#include <chrono>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace arcade::test {

/// Those whose names start so: "arcade-ssh" for a host's connections, "arcade-guest" for their
/// arcades.
[[nodiscard]] std::vector<pid_t> descendants_of(pid_t ancestor, std::string_view name = "");

/// What some processes have used in all, according to /proc.
struct Resources {
    /// The proportional set size: a page that several processes share is divided among them.
    long memory_bytes = 0;
    std::chrono::nanoseconds processor_time{};
};

[[nodiscard]] Resources resources_of(const std::vector<pid_t>& processes);

}  // namespace arcade::test
