#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "app/commands/status_line.hpp"
#include "engine/connect/solver/solver.hpp"

namespace arcade::app {

/// What `arcade solve` is to find out about each position.
struct Wanted {
    bool every_column = false;
    /// Only the scores' signs.
    bool is_weak = false;
    std::optional<double> seconds;
};

/// A score is missing if time ran out, or if its column is full.
struct Solution {
    std::optional<int> score;
    std::vector<std::optional<int>> columns;
    std::uint64_t nodes = 0;
    std::chrono::microseconds time{};
};

/// A long search shows its progress on the status line, if there is one.
[[nodiscard]] Solution find_solution(connect::solver::Solver& solver,
                                     const connect::solver::Position& position,
                                     const Wanted& wanted, StatusLine* status);

}  // namespace arcade::app
