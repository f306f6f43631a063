#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/computer/oracle.hpp"
#include "engine/connect/reasons/column_values.hpp"

namespace arcade::connect {

/// Why a move is not the best, from the easiest to see to the hardest.
/// docs/commands/connect-four.md defines each.
enum class Fault {
    missed_win,
    missed_block,
    under_threat,
    missed_double_threat,
    allowed_double_threat,
    spoiled_threat,
    allowed_forced_win,
    missed_forced_win,
    allowed_threat,
    missed_threat,
    /// Either of those two, where the threat wins by lying on its owner's kind of row.
    odd_even,
    lost_threat,
    missed_defence,
    safe_moves,
    lost_cell,
    /// A lost cell that makes no threat yet.
    key_cell,
    /// A worse result that nothing short explains.
    deep,
    slower_win,
    quicker_loss,
};

/// As `arcade review --json` gives it: "missed-win".
[[nodiscard]] std::string_view name_of(Fault fault);
/// For a list: "misses a win".
[[nodiscard]] std::string_view label_of(Fault fault);

/// Whether it can be seen by looking two moves ahead. It is worth telling even in a game that was
/// already decided.
[[nodiscard]] constexpr bool is_tactical(Fault fault) {
    return fault <= Fault::allowed_double_threat;
}

/// About the most characters in a reason's text, for a front end to leave room for.
inline constexpr int longest_reason = 180;

/// What a move does, in words that are true of its position.
struct Reason {
    /// Nothing for a move that no other is known to beat.
    std::optional<Fault> fault;
    std::string text;
    /// The cells that the text names, and the lines of the threats among them.
    std::vector<Cell> cells;
    /// The play that the text speaks of, from the position before the move: 8 moves at most.
    std::vector<Column> line;
    /// For a move with no fault: best play to the end of the game, as far as it is known.
    std::vector<Column> best_line;
    /// For a fault: the best column that the text speaks of, if it speaks of one.
    std::optional<Column> better;
    /// The id of the lesson that teaches what the fault got wrong.
    std::string_view lesson;
};

/// Explains playing an open column. If stopped, the result is incomplete and must be dropped.
[[nodiscard]] Reason explain(const Board& board, Column column, const ColumnValues& values,
                             Oracle& oracle, const std::stop_token& stop);

}  // namespace arcade::connect
