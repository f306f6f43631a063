#pragma once

#include <utility>
#include <vector>

#include "engine/hosted/tournament/tournament.hpp"

namespace arcade::tournament {

struct SwissRound {
    /// The opener first, and the leaders' game first.
    std::vector<std::pair<int, int>> pairs;
    /// One of an odd number, and anybody for whom no new opponent is left. Never a second time.
    std::vector<int> byes;
};

/// For those who are here, once every game is decided.
[[nodiscard]] SwissRound next_swiss_round(const Tournament& tournament);

}  // namespace arcade::tournament
