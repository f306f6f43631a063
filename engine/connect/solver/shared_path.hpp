#pragma once

#include <array>
#include <optional>

#include "engine/connect/solver/table.hpp"

namespace arcade::connect::solver {

/// The shared nodes that one thread is within. Once another thread has settled one of them, all
/// further work below it is wasted.
class SharedPath {
public:
    [[nodiscard]] bool is_empty() const { return depth_ == 0; }

    void enter(Table::Hash hash, int target) { path_[depth_++] = {hash, target}; }

    /// Whether a node has been settled, so that the search must go back up to it.
    [[nodiscard]] bool is_settled(const Table& table) {
        for (int depth = 0; depth < depth_; ++depth) {
            Step& step = path_[depth];
            if (const Bounds known = table.find(step.hash); known.settles(step.target)) {
                step.bound = known.bound_for(step.target);
                return true;
            }
        }
        return false;
    }

    /// The innermost node's bound, if it is the one that another thread settled.
    [[nodiscard]] std::optional<int> leave() { return path_[--depth_].bound; }

private:
    struct Step {
        Table::Hash hash{};
        int target = 0;
        std::optional<int> bound;
    };

    /// No board has more cells.
    std::array<Step, 64> path_;
    int depth_ = 0;
};

}  // namespace arcade::connect::solver
