#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/core/standings.hpp"
#include "engine/hosted/tournament/tournament.hpp"

namespace arcade::tournament {

struct Standing {
    int player = 0;
    /// From 1. Those whom nothing separates share one.
    int place = 1;
    /// A forfeit counts like any game, and a Swiss bye as a win.
    WinsAndLosses results;
    /// In the order of `tie_breaks_of`.
    std::vector<double> tie_breaks;
    /// In a knockout, the round that they have reached, or one more for its winner.
    int reached = 0;
    bool knocked_out = false;
};

struct TieBreak {
    /// For JSON and CSV.
    std::string_view field;
    /// For a column, and for a sentence.
    std::string_view heading;
    std::string_view name;
};

/// What separates those with equal points, in order. A knockout goes by its rounds alone.
[[nodiscard]] std::span<const TieBreak> tie_breaks_of(Format format);

/// The leader first.
[[nodiscard]] std::vector<Standing> standings_of(const Tournament& tournament);

}  // namespace arcade::tournament
