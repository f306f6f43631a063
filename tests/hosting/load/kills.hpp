#pragma once

#include <string>
#include <vector>

#include "engine/core/random.hpp"

namespace arcade::test {

struct KillPlan {
    int matches = 0;
    /// Each ends in `kill -9`, by turns of one client in each match, of the host's main process,
    /// and of all its processes. A match has moves enough for nine.
    int rounds = 0;
    Seed seed{};
};

struct KillReport {
    int moves_shown = 0;
    int clients_killed = 0;
    int hosts_killed = 0;
    /// A line for each time that a match's history differed from what was shown or sent.
    std::vector<std::string> faults;
};

/// Plays matches in line mode, whose words say just which moves were shown, and kills while moves
/// are on their way. After each round it holds every match's `history` to what its players saw.
[[nodiscard]] KillReport check_kills(const KillPlan& plan);

}  // namespace arcade::test
