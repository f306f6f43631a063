#pragma once

#include "engine/connect/board.hpp"

namespace arcade::connect {

/// The kind of move that a player likes for its own sake.
struct Habit {
    enum class Kind {
        none,
        /// On top of the opponent's last disc.
        copying,
        /// As low as possible.
        spreading,
        /// As high as possible.
        climbing,
    };

    Kind kind = Kind::none;
    /// What such a move is worth to it, on the scale of SearchResult::estimate.
    int strength = 0;

    /// The bonus for an open column.
    [[nodiscard]] int bonus(const Board& board, Column column) const;
};

}  // namespace arcade::connect
