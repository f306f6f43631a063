#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/connect/solver/plan_table.hpp"
#include "engine/connect/solver/position.hpp"

namespace arcade::connect::solver {

/// Makes tables of plans for more and more slack, as searches prove long enough to repay them, and
/// keeps them for the searches of nearby positions. It serves boards of one size.
class Planner {
public:
    struct Offer {
        /// Null if none has been made yet. It lasts until the planner moves far.
        const PlanTable* table = nullptr;
        /// None if there can be no better table.
        std::optional<std::uint64_t> nodes_to_repay_more;
    };

    /// Forgets the tables if they were made for quite another position.
    void move_to(const Position& position);

    /// The best table so far for this slack.
    [[nodiscard]] Offer offer(int slack) const;
    /// Likewise, after making one more.
    [[nodiscard]] Offer grow(int slack);

private:
    struct Defender {
        /// By half their slack, and null where that was skipped.
        std::vector<std::shared_ptr<const PlanTable>> tables;
        bool has_largest = false;
    };

    Size size_;
    WideCells filled_ = 0;
    /// By the parity of the slack.
    std::array<Defender, 2> defenders_;
};

}  // namespace arcade::connect::solver
