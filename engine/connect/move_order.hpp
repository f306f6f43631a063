#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/connect/board.hpp"

namespace arcade::connect {

/// One column's discs, from the bottom.
struct Stack {
    std::array<Side, most_rows> discs{};
    int height = 0;

    void push(Side side) { discs[height++] = side; }
};

using Stacks = std::vector<Stack>;

struct MoveOrder {
    std::optional<std::vector<Column>> moves;
    /// There may be an order, but the search reached its limit.
    bool gave_up = false;
};

/// An order in which players who take turns could have dropped those discs, ignoring any lines.
/// The opener has as many as the other, or one more.
[[nodiscard]] MoveOrder find_move_order(const Stacks& stacks);

}  // namespace arcade::connect
