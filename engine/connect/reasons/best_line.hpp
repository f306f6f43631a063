#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "engine/connect/computer/oracle.hpp"
#include "engine/connect/reasons/threats.hpp"

namespace arcade::connect {

/// A column whose exact value is given, and then best play: the quickest win against the longest
/// defence. Of equal moves it takes a block, then one that makes a threat for the winner, then the
/// most central that spoils no threat of the mover's own. It ends early if stopped, or where the
/// solver cannot follow.
[[nodiscard]] std::vector<Column> best_line(Board board, Column first, Forecast value,
                                            Oracle& oracle, const std::stop_token& stop);

/// Where the discs of a line land.
[[nodiscard]] std::vector<Cell> cells_of(Board board, std::span<const Column> line);

/// How a win is forced, as seen before the loser's last move.
struct Ending {
    enum class Kind {
        /// Two wins can be played.
        double_threat,
        /// One can, and blocking it opens another just above.
        stacked_threats,
        /// None can, but every open column lies under one.
        zugzwang,
    };

    Kind kind = Kind::double_threat;
    /// The winner's: two, or for a zugzwang the one that wins and then those of the other columns.
    std::vector<Threat> threats;
    /// The moves of the line that come before.
    std::vector<Cell> approach;
};

/// Nothing unless the line, one from best_line, has at least two moves and ends in a win.
[[nodiscard]] std::optional<Ending> ending_of(Board board, std::span<const Column> line);

}  // namespace arcade::connect
