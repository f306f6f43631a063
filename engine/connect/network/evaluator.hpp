#pragma once

#include <array>

#include "engine/connect/network/weights.hpp"

namespace arcade::connect::network {

/// What the network makes of a position, for the side to move. It cannot see a win in one for
/// either side, and is trained only on positions without one.
struct Judgement {
    /// The log of its odds of winning, with a tie as half a win. `unit_one` stands for 1.
    int value = 0;
    /// For each column, the log of the chance that it is the best, plus the same number for all.
    std::array<int, longest_side> ratings{};
};

/// The network on one board. It uses integers only, so every processor gets the same numbers.
class Evaluator {
public:
    /// A position, with the rows of its lines added up.
    struct State {
        alignas(64) std::array<Weights::Units, longest_side> sums;
        Inputs inputs;
    };

    /// The network takes that size, and the weights outlive it. `portable` leaves out
    /// instructions that some processors lack.
    explicit Evaluator(Size size, const Weights& weights = shipped_weights(),
                       bool portable = false);

    [[nodiscard]] const Layout& layout() const { return layout_; }

    [[nodiscard]] State state_of(const Discs& discs) const;
    /// Makes `after` the state that follows a move in an open column. It is far cheaper than
    /// `state_of`.
    void drop(const State& before, int column, State& after) const {
        drop_(*this, before, column, after);
    }

    /// The state is that of these discs.
    [[nodiscard]] Judgement judge(const State& state, const Discs& discs) const {
        return judge_(*this, state, discs);
    }
    /// `own` are the discs of the side to move.
    [[nodiscard]] Judgement judge(WideCells own, WideCells filled) const {
        const Discs discs = layout_.discs(own, filled);
        return judge(state_of(discs), discs);
    }

private:
    struct Kernels;

    Layout layout_;
    const Weights* weights_;
    void (*drop_)(const Evaluator&, const State&, int, State&);
    Judgement (*judge_)(const Evaluator&, const State&, const Discs&);
};

}  // namespace arcade::connect::network
