#include "engine/connect/solver/planner.hpp"

#include <algorithm>

namespace arcade::connect::solver {
namespace {

/// A table stays sound anywhere, but lacks plans for cells that have come free, and wastes time on
/// those for cells that are gone.
constexpr int most_cells_changed = 4;
/// Tables for up to this slack are about as quick to make as any.
constexpr std::size_t first_slack = 4;
constexpr std::uint64_t nodes_to_repay_any = 16;

}  // namespace

void Planner::move_to(const Position& position) {
    size_ = position.size();
    if (count_of(filled_ ^ position.filled()) > most_cells_changed) {
        filled_ = position.filled();
        defenders_ = {};
    }
}

Planner::Offer Planner::offer(int slack) const {
    const Defender& defender = defenders_[slack % 2];
    const auto made = static_cast<int>(defender.tables.size());
    const int index = std::min(slack / 2, made - 1);
    const PlanTable* const table = index < 0 ? nullptr : defender.tables[index].get();
    if (table == nullptr) {
        return {nullptr, nodes_to_repay_any};
    }
    if (index == slack / 2 || defender.has_largest) {
        return {table, std::nullopt};
    }
    // The next has a few times as many plans, and a node takes as long as a few plans.
    return {table, nodes_to_repay_any + table->plans()};
}

Planner::Offer Planner::grow(int slack) {
    Defender& defender = defenders_[slack % 2];
    const std::size_t index =
        std::min<std::size_t>(slack / 2, std::max(first_slack / 2, defender.tables.size()));
    std::optional<PlanTable> table =
        PlanTable::of(size_, filled_, 2 * static_cast<int>(index) + slack % 2);
    if (!table) {
        defender.has_largest = true;
        return {offer(slack).table, std::nullopt};
    }
    defender.tables.resize(std::max(defender.tables.size(), index + 1));
    defender.tables[index] = std::make_shared<const PlanTable>(std::move(*table));
    return offer(slack);
}

}  // namespace arcade::connect::solver
