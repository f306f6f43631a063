#pragma once

#include <chrono>
#include <vector>

#include <sys/types.h>

namespace arcade::test {

/// The processes whose parent is one of these.
[[nodiscard]] std::vector<pid_t> children_of(const std::vector<pid_t>& parents);

/// What some processes have used in all, according to /proc.
struct Resources {
    /// The proportional set size: a page that several processes share is divided among them.
    long memory_bytes = 0;
    std::chrono::nanoseconds processor_time{};
};

[[nodiscard]] Resources resources_of(const std::vector<pid_t>& processes);

}  // namespace arcade::test
