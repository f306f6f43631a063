#pragma once

#include <span>
#include <vector>

#include "engine/blackjack/coach/action_values.hpp"
#include "engine/blackjack/coach/dealer.hpp"
#include "engine/blackjack/coach/draw_graph.hpp"

namespace arcade::blackjack {

/// Values standing, hitting and doubling for a hand and for all that it can become. The values
/// count a dealer's blackjack as 0: see DealerOdds.
class HandSolver {
public:
    /// The dealer outlives the solver. A hand of fewer than two cards must be dealt more.
    HandSolver(const Dealer& dealer, const Turn& start, const Composition& unseen);

    [[nodiscard]] const DrawGraph& graph() const { return graph_; }

    /// With best play, for the hand that has drawn a set of the graph.
    [[nodiscard]] const ActionValues& values(int node) const { return best_play_[node]; }

    /// For each set, the value of making the same choices when the shoe is only a part of the one
    /// that they were best for. That part cannot run out.
    [[nodiscard]] std::vector<ActionValues> replayed_from(const Composition& unseen) const;

private:
    struct Choices {
        bool stand : 1 = false;
        bool hit : 1 = false;
        bool double_down : 1 = false;
    };

    /// What one shoe makes of one set.
    struct NodeState {
        /// What to value; nothing if play never decides on this hand.
        Choices choices;
        Composition left;
        bool reached = false;
        bool may_end_here = false;
        double standing = 0;
        double played_on = 0;
    };

    using Policy = Choices (HandSolver::*)(int node) const;

    [[nodiscard]] Turn turn_at(int node) const;
    [[nodiscard]] Choices legal_at(int node) const;
    [[nodiscard]] Choices best_at(int node) const;
    [[nodiscard]] std::vector<ActionValues> solve(const Composition& unseen, Policy policy) const;
    [[nodiscard]] std::vector<NodeState> explore(const Composition& unseen, Policy policy) const;
    void value_standing(std::span<NodeState> states) const;
    template <class Worth>
    [[nodiscard]] double after_a_card(int node, const Composition& left, Worth worth) const;
    [[nodiscard]] ActionValues from_discards(int node, const NodeState& state) const;

    const Dealer* dealer_;
    Turn start_;
    DrawGraph graph_;
    std::vector<ActionValues> best_play_;
};

}  // namespace arcade::blackjack
