#include "engine/connect/opening/follow_up_plan.hpp"

#include "engine/connect/solver/threats.hpp"

namespace arcade::connect {
namespace {

constexpr const solver::Shape<Cells>& grid = StandardPosition::shape;
constexpr Cells even_rows = grid.top_parity;

Cells nearest_the_middle(Cells moves) {
    constexpr int middle = grid.columns / 2;
    for (int distance = 0; distance <= middle; ++distance) {
        const Cells near =
            moves & (grid.column(middle - distance) | grid.column(middle + distance));
        if (near != 0) {
            return near;
        }
    }
    return 0;
}

}  // namespace

FollowUpPlan::FollowUpPlan(StandardPosition start, Cells spare)
    : spare_(spare),
      cells_(even_rows ^ solver::whole_columns(grid, start.playable() & even_rows) ^
             solver::whole_columns(grid, spare)) {}

Cells FollowUpPlan::answers(StandardPosition position, Cells last) const {
    const Cells safe = position.safe_moves();
    if (const Cells own = safe & cells_; own != 0) {
        const Cells on_top = own & (last << 1U);
        return on_top != 0 ? on_top : nearest_the_middle(own);
    }
    const Cells keeping_threats = safe & ~(position.threats() >> 1U);
    return nearest_the_middle(keeping_threats != 0 ? keeping_threats : safe);
}

}  // namespace arcade::connect
