#pragma once

#include <optional>
#include <string_view>

#include "engine/connect/board.hpp"
#include "engine/connect/position_parser.hpp"
#include "engine/core/result.hpp"

namespace arcade::connect {

/// What each line of a file is to hold.
struct LineFormat {
    Shape shape;
    /// A score follows the position, as for `solve --check`.
    bool with_score = false;
    bool may_be_over = false;
    CountFrom from = CountFrom::one;
};

struct PositionLine {
    Board board;
    /// For the side to move.
    std::optional<int> expected_score;
    /// The line said `win`, `draw` or `loss`, so only the score's sign is known.
    bool expects_outcome = false;
};

[[nodiscard]] Result<PositionLine> parse_position_line(std::string_view text,
                                                       const LineFormat& format);

}  // namespace arcade::connect
