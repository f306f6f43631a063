#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "engine/connect/solver/history.hpp"
#include "engine/connect/solver/network.hpp"

namespace arcade::connect::solver {

/// Hands out moves from the best rated down. It does not sort, as one move is often enough.
template <int MostMoves>
class MoveQueue {
public:
    /// For moves numbered below `count`.
    ARCADE_INLINE explicit MoveQueue(int count) : count_(count) { ranks_.fill(taken); }

    ARCADE_INLINE void add(int move, int rating) { ranks_[move] = rating * move_range + move; }

    /// The best move left; there must be one.
    ARCADE_INLINE int take() {
        int best = taken;
        // A short loop is quicker when its length is fixed.
#pragma GCC unroll 8
        for (int move = 0; move < (MostMoves <= 8 ? MostMoves : count_); ++move) {
            best = std::max(best, ranks_[move]);
        }
        const int move = best & (move_range - 1);
        ranks_[move] = taken;
        return move;
    }

private:
    static constexpr int move_range = std::bit_ceil(unsigned{MostMoves});
    static constexpr int taken = std::numeric_limits<int>::min();

    std::array<int, MostMoves> ranks_;
    int count_;
};

/// What has worked lately, threats, and the centre. It steers neighbouring positions the same way,
/// into subtrees that they can share, which is worth more than judging each one well.
template <class Set>
ARCADE_INLINE int plain_rating(const Shape<Set>& shape, const Node<Set>& node, const auto& children,
                               const History& history, int move) {
    const int cell = children.cell(move);
    const int off_centre = std::abs(2 * shape.column_of(cell) + 1 - shape.columns);
    return history.bonus(node.played, node.last_cell, cell) +
           56 * count_of(children.threats(move)) - 8 * off_centre;
}

template <class Set, int MostMoves>
ARCADE_INLINE MoveQueue<MostMoves> order_plainly(const Shape<Set>& shape, const Node<Set>& node,
                                                 const Children<Set, MostMoves>& children,
                                                 const History& history, Moves moves) {
    MoveQueue<MostMoves> queue(count_of(children.all()));
    for (; moves != 0; moves = without_first(moves)) {
        const int move = index_of(moves);
        queue.add(move, plain_rating(shape, node, children, history, move));
    }
    return queue;
}

/// For the standard board.
ARCADE_INLINE MoveQueue<8> order_by_network(const Features& features, const Node<Cells>& node,
                                            const Children<Cells, 8>& children,
                                            const History& history, Moves moves) {
    HiddenLayer position;
    features.of_position(position);
    MoveQueue<8> queue(count_of(children.all()));
    for (; moves != 0; moves = without_first(moves)) {
        const int move = index_of(moves);
        HiddenLayer layer = position;
        features.of_move(layer, children, move);
        queue.add(move,
                  layer.rating() + plain_rating(standard_shape, node, children, history, move));
    }
    return queue;
}

}  // namespace arcade::connect::solver
