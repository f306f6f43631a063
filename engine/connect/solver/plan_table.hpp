#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/connect/solver/lanes.hpp"
#include "engine/connect/solver/shape.hpp"

// To hold off a loss until a given move, the defender can reserve the top cells of some columns.
// It never plays first into a reserve, and answers there on top, so it is sure of the reserve's
// second, fourth and sixth cells. It runs out of other moves only when little but the reserves is
// left, and that must be too late to matter: the slack is how many cells may be empty by then.
// A plan is one choice of reserves.

namespace arcade::connect::solver {

/// One bit for each of 256 plans.
struct alignas(sizeof(Lanes)) PlanBlock {
    Lanes bits;
};

/// The plans that are sound for some slack, fit in the empty cells, and are not part of a larger
/// one. They stay sound as the board fills, and for the same defender with more slack.
class PlanTable {
public:
    static constexpr int most_blocks = 12;

    /// None if there are too many.
    [[nodiscard]] static std::optional<PlanTable> of(Size size, WideCells filled, int slack);

    [[nodiscard]] ARCADE_INLINE int blocks() const { return blocks_; }
    [[nodiscard]] int plans() const { return plans_; }

    /// The blocks of the plans that secure a cell. None secures the first of no cells.
    [[nodiscard]] ARCADE_INLINE const PlanBlock* securing(int cell) const {
        return &by_cell_[static_cast<std::size_t>(cell) * blocks_];
    }

private:
    PlanTable(int bits, int plans);

    int plans_;
    int blocks_;
    std::vector<PlanBlock> by_cell_;
};

}  // namespace arcade::connect::solver
