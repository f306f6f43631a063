#pragma once

#include <chrono>
#include <vector>

#include "tests/hosting/load/process_tree.hpp"
#include "tests/hosting/load/scenario.hpp"

namespace arcade::test {

struct LoadPlan {
    int rooms = 0;
    /// In each room. The first comes at a random time within `spread`, or else one interval.
    int moves = 0;
    std::chrono::milliseconds interval{};
    /// For how long nobody does anything afterwards.
    std::chrono::milliseconds rest{};
    /// Further guests, who press arrow keys as fast as the host takes them.
    int flooders = 0;
    std::chrono::milliseconds spread{};
};

struct LoadReport {
    int guests = 0;
    /// From each move's keys to its first frame on another's screen, in ascending order.
    std::vector<std::chrono::nanoseconds> delays;
    /// The memory is that at the end of play. The processor time is that of play, or of the rest.
    Resources all_in_play;
    Resources arcades_at_rest;
    Resources server_at_rest;
    /// Rooms whose history is not what was played.
    int misrecorded = 0;
};

/// Starts a host, and has full-screen guests at 80x24 play on it. Throws if a move never arrives.
[[nodiscard]] LoadReport measure_load(const Scenario& scenario, const LoadPlan& plan);

}  // namespace arcade::test
