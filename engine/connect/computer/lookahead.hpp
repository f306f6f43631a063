#pragma once

#include <optional>
#include <stop_token>

#include "engine/connect/board.hpp"
#include "engine/connect/computer/line_tally.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect {

/// How much of a position a player takes in.
struct Attention {
    /// Moves looked ahead, not counting forced replies.
    int depth = 1;
    /// The positions that it may visit on 7x6. Where each costs more, it visits fewer.
    int nodes = 0;
    /// The most by which a move's estimate is raised at random, for variety.
    int whim = 0;
    Sight sight;
};

/// The best move that a depth-limited search finds, on a board of any shape; none if stopped.
/// The board is not over, and the side to move cannot win at once.
[[nodiscard]] std::optional<Column> look_ahead(const Board& board, const Attention& attention,
                                               Random& random, const std::stop_token& stop);

}  // namespace arcade::connect
