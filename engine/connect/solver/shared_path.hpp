#pragma once

#include <array>
#include <optional>

#include "engine/connect/solver/transposition_table.hpp"

namespace arcade::connect::solver {

/// The shared nodes that one thread is within. Once another thread has settled one of them, all
/// further work below it is wasted.
template <class Set>
class SharedPath {
public:
    using Hash = typename TranspositionTable<Set>::Hash;

    [[nodiscard]] bool is_empty() const { return depth_ == 0; }

    void enter(Hash hash, int target) { path_[depth_++] = {hash, target}; }

    /// Whether a node has been settled, so that the search must go back up to it.
    [[nodiscard]] bool is_settled(const TranspositionTable<Set>& table) {
        for (int depth = 0; depth < depth_; ++depth) {
            const Step& step = path_[depth];
            if (const Bounds known = table.find(step.hash); known.settles(step.target)) {
                settled_depth_ = depth;
                settled_bound_ = known.bound_for(step.target);
                return true;
            }
        }
        return false;
    }

    /// The innermost node's bound, if it is the one that another thread settled.
    [[nodiscard]] std::optional<int> leave() {
        if (--depth_ != settled_depth_) {
            return std::nullopt;
        }
        settled_depth_ = -1;
        return settled_bound_;
    }

private:
    struct Step {
        Hash hash;
        int target;
    };

    /// No board has more cells.
    std::array<Step, bits_in<Set>> path_;
    int depth_ = 0;
    int settled_depth_ = -1;
    int settled_bound_ = 0;
};

}  // namespace arcade::connect::solver
