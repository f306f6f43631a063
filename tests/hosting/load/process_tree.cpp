#include "tests/hosting/load/process_tree.hpp"

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tests/e2e/harness/folder.hpp"
#include "tests/hosting/harness/process.hpp"

namespace arcade::test {
namespace {

std::vector<pid_t> children_of(const std::vector<pid_t>& parents) {
    std::vector<pid_t> children;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const std::optional<pid_t> pid = parse_integer(entry.path().filename().string());
        const std::string status = pid ? read_file(entry.path() / "status") : "";
        if (!status.empty() &&
            std::ranges::count(parents, std::stoi(after_label(status, "PPid:"))) > 0) {
            children.push_back(*pid);
        }
    }
    return children;
}

}  // namespace

std::vector<pid_t> descendants_of(pid_t ancestor, std::string_view name) {
    std::vector<pid_t> found;
    for (std::vector generation{ancestor}; !(generation = children_of(generation)).empty();) {
        std::ranges::copy_if(generation, std::back_inserter(found), [&](pid_t pid) {
            return read_file(fmt::format("/proc/{}/comm", pid)).starts_with(name);
        });
    }
    return found;
}

Resources resources_of(const std::vector<pid_t>& processes) {
    Resources total;
    for (const pid_t pid : processes) {
        clockid_t clock{};
        timespec used{};
        if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0) {
            throw std::runtime_error(fmt::format("Process {} has gone.", pid));
        }
        total.processor_time +=
            std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
        const std::string memory = read_file(fmt::format("/proc/{}/smaps_rollup", pid));
        total.memory_bytes += 1024 * std::stol(after_label(memory, "Pss:"));
    }
    return total;
}

}  // namespace arcade::test
