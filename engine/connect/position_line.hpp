#pragma once

#include <optional>
#include <string>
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

/// What follows the first #, to the end of its line.
[[nodiscard]] std::string_view comment_in(std::string_view text);

/// For the end of a comment: " Given moves: 2". Empty for none.
[[nodiscard]] std::string given_moves_note(int count);
/// How many of the first moves the players did not choose, by that note.
[[nodiscard]] int given_moves_in(std::string_view comment);

[[nodiscard]] Result<PositionLine> parse_position_line(std::string_view text,
                                                       const LineFormat& format);

}  // namespace arcade::connect
