#pragma once

#include "ui/connect/control/solver_gate.hpp"

namespace arcade::test {

/// A guest's rated matches, as a test chooses them.
struct GivenMatches final : connect::RatedMatches {
    const std::vector<connect::RatedMatch>& unfinished() override { return all; }
    void begin_on_clock() {
        all = {{.opponent = "bo", .board = connect::Board(), .on_clock = true}};
    }

    std::vector<connect::RatedMatch> all;
};

}  // namespace arcade::test
