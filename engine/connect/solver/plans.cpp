#include "engine/connect/solver/plans.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace arcade::connect::solver {
namespace {

/// For each column, how many cells at its top the defender keeps out of: 0, or 2 to 6.
using Plan = std::array<int, standard_shape.columns>;

/// The most cells that can be empty when the defender, on its turn, has only reserved ones left.
/// Whose turn it is fixes their parity.
int most_cells_when_stuck(const Plan& plan, int parity) {
    int total = 0;
    int smallest_odd = 0;
    for (const int depth : plan) {
        total += depth;
        smallest_odd =
            depth % 2 == 1 && (smallest_odd == 0 || depth < smallest_odd) ? depth : smallest_odd;
    }
    if (total % 2 == parity) {
        return total;
    }
    // Only using up an odd reserve changes the parity. Without one it is never stuck.
    return smallest_odd == 0 ? 0 : total - smallest_odd;
}

bool is_sound(const Plan& plan, int slack) {
    return most_cells_when_stuck(plan, slack % 2) <= slack;
}

bool can_grow(Plan plan, int slack) {
    return std::ranges::any_of(plan, [&](int& depth) {
        const int before = depth;
        bool grows = false;
        for (const int deeper : {before + 2, before == 0 ? 3 : before + 2}) {
            depth = deeper;
            grows = grows || (deeper <= standard_shape.rows && is_sound(plan, slack));
        }
        depth = before;
        return grows;
    });
}

/// Collects the sound plans that are not part of a larger one. Which column has which depth makes
/// no difference to that, so it judges only rising depths, and adds all their rearrangements.
void collect_plans(Plan plan, std::size_t column, int slack, std::vector<Plan>& plans) {
    if (column == plan.size()) {
        for (bool more = !can_grow(plan, slack); more;
             more = std::ranges::next_permutation(plan).found) {
            plans.push_back(plan);
        }
        return;
    }
    for (const int depth : {0, 2, 3, 4, 5, 6}) {
        plan[column] = depth;
        if ((column == 0 || depth >= plan[column - 1]) && is_sound(plan, slack)) {
            collect_plans(plan, column + 1, slack, plans);
        }
    }
}

}  // namespace

PlanTable::PlanTable(int slack) {
    constexpr int plans_in_block = sizeof(PlanBlock) * 8;
    std::vector<Plan> plans;
    collect_plans({}, 0, slack, plans);
    const int count = static_cast<int>(plans.size());
    // The bits left over in the last block are plans of no reserves, which are sound.
    blocks_ = (count + plans_in_block - 1) / plans_in_block;
    by_cell_.resize(65 * blocks_);
    for (int index = 0; index < count; ++index) {
        for (int column = 0; column < standard_shape.columns; ++column) {
            const int lowest = standard_shape.rows - plans[index][column];
            for (int row = lowest + 1; row < standard_shape.rows; row += 2) {
                const int cell = column * standard_shape.stride + row;
                PlanBlock& block = by_cell_[cell * blocks_ + index / plans_in_block];
                block.bits[index / 64 % lane_count] |= Cells{1} << index % 64;
            }
        }
    }
}

template <int Slack>
const PlanTable& PlanTable::instance() {
    static const PlanTable table(Slack);
    return table;
}

const PlanTable& PlanTable::for_slack(int slack) {
    static constexpr auto instances = []<int... Slack>(std::integer_sequence<int, Slack...>) {
        return std::array{&instance<Slack>...};
    }(std::make_integer_sequence<int, most_slack + 1>{});
    // A plan that is sound for some slack is sound for the same player with more.
    return instances[std::min(slack, most_slack - 1 + slack % 2)]();
}

}  // namespace arcade::connect::solver
