#pragma once

#include <csignal>

#include <gmock/gmock.h>

#include "tests/e2e/harness/console.hpp"
#include "tests/hosting/harness/host.hpp"

namespace arcade::test {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// The real server, with tests/hosting/harness/stand-in-guest for an arcade.
class StandInHost : public Host {
public:
    explicit StandInHost(Words options = {}) : Host(Guests::stand_in, std::move(options)) {}
};

inline std::ostream& operator<<(std::ostream& out, const Finished& run) {
    return out << "status " << run.status << ", output:\n" << run.out << "errors:\n" << run.err;
}

MATCHER_P(greets, name, "") {
    return arg.status == 0 &&
           arg.out.find("Hello, " + std::string(name) + ".") != std::string::npos;
}

MATCHER_P(is_refused_with, reason, "") {
    return arg.status != 0 && arg.out.empty() && arg.err.find(reason) != std::string::npos;
}

/// Waits for the stand-in's `stay` or `deaf` to begin, and returns its process.
inline pid_t guest_process_of(Process& client) {
    client.wait_for("Process ");
    client.wait_for(".");
    return std::stoi(after_label(client.out(), "Process "));
}

}  // namespace arcade::test
