#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "engine/connect/solver/history.hpp"
#include "engine/connect/solver/network.hpp"

namespace arcade::connect::solver {

/// Hands out moves from the best rated down. It does not sort, as one move is often enough.
template <int MostColumns>
class MoveQueue {
public:
    ARCADE_INLINE MoveQueue() { ranks_.fill(taken); }

    ARCADE_INLINE void add(int column, int rating) {
        ranks_[column] = rating * MostColumns + column;
    }

    /// The column of the best move left; there must be one.
    ARCADE_INLINE int take() {
        int best = taken;
#pragma GCC unroll 8
        for (const int rank : ranks_) {
            best = std::max(best, rank);
        }
        const int column = best & (MostColumns - 1);
        ranks_[column] = taken;
        return column;
    }

private:
    static_assert(std::has_single_bit(unsigned{MostColumns}));
    static constexpr int taken = std::numeric_limits<int>::min();

    std::array<int, MostColumns> ranks_;
};

/// For any board: threats first, then what has worked lately, then the centre.
template <int MostColumns>
ARCADE_INLINE int plain_rating(const Shape& shape, const Node& node,
                               const Children<MostColumns>& children, const History& history,
                               int cell) {
    const int column = shape.column_of(Cells{1} << cell);
    const int off_centre = std::abs(2 * column + 1 - shape.columns);
    return 100 * std::popcount(children.threats(column)) + history.bonus(node, cell) -
           5 * off_centre;
}

template <int MostColumns>
ARCADE_INLINE MoveQueue<MostColumns> order_plainly(const Shape& shape, const Node& node,
                                                   const Children<MostColumns>& children,
                                                   const History& history, Cells moves) {
    MoveQueue<MostColumns> queue;
    for (; moves != 0; moves = without_first(moves)) {
        queue.add(shape.column_of(moves),
                  plain_rating(shape, node, children, history, std::countr_zero(moves)));
    }
    return queue;
}

/// For the standard board. The network judges each position alone; the plain rating still counts,
/// because it steers neighbouring positions the same way, into subtrees that they can share.
ARCADE_INLINE MoveQueue<8> order_by_network(const Node& node, const Children<8>& children,
                                            const History& history, Cells moves, int target) {
    const Features features(node, target);
    HiddenLayer position;
    features.of_position(position);
    MoveQueue<8> queue;
    for (; moves != 0; moves = without_first(moves)) {
        const int cell = std::countr_zero(moves);
        HiddenLayer layer = position;
        features.of_move(layer, children, cell);
        queue.add(standard_shape.column_of(moves),
                  layer.rating() + plain_rating(standard_shape, node, children, history, cell));
    }
    return queue;
}

}  // namespace arcade::connect::solver
