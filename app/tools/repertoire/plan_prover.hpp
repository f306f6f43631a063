#pragma once

#include <cstdint>
#include <vector>

#include "engine/connect/opening/follow_up_plan.hpp"

namespace arcade::connect {

/// A plan with more is too much to remember, and shortens the repertoire very little.
inline constexpr int most_spare_cells = 2;

/// Tries plans against every defence.
class PlanProver {
public:
    /// Whether O wins by the plan from where X is to move, whichever of its answers O picks.
    [[nodiscard]] bool wins(StandardPosition start, const FollowUpPlan& plan);

private:
    struct Proved {
        Cells position = 0;
        std::uint32_t attempt = 0;
        bool wins = false;
    };
    static constexpr int table_bits = 17;

    [[nodiscard]] bool wins_against_all(StandardPosition position, const FollowUpPlan& plan);
    [[nodiscard]] bool wins_by_answering(StandardPosition position, Cells last,
                                         const FollowUpPlan& plan);

    std::vector<Proved> table_ = std::vector<Proved>(1U << table_bits);
    std::uint32_t attempt_ = 0;
};

/// Every choice of that many among the cells.
[[nodiscard]] std::vector<Cells> choices_of(Cells cells, int count);

}  // namespace arcade::connect
