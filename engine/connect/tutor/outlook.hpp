#pragma once

#include <optional>
#include <string>

#include "engine/connect/computer/estimates.hpp"
#include "engine/connect/reasons/column_values.hpp"

// Proved values and estimated chances, taken together. A proof always goes before an estimate.

namespace arcade::connect {

/// The estimate to show for a column: none for one that is full or has a value.
[[nodiscard]] std::optional<int> shown_chance(const ColumnValues& values, const Chances& chances,
                                              Column column);

/// An open column's estimate or, if it has a value, 0, 50 or 100. There are chances.
[[nodiscard]] int chance_of(const ColumnValues& values, const Chances& chances, Column column);

/// The column for which that is greatest; of equals, the most central.
[[nodiscard]] Column most_promising(const ColumnValues& values, const Chances& chances);

/// O's chance if that column is played, from 1 to 99.
[[nodiscard]] int chance_for_o(const Board& board, const ColumnValues& values,
                               const Chances& chances);

/// Whether the solver has next to no hope with a move of that chance: early in a game, it gets
/// through only where one side is far ahead.
[[nodiscard]] bool is_beyond_solving(const Board& board, int chance);

/// "~64%".
[[nodiscard]] std::string chance_text(int chance);

inline constexpr const char* what_a_chance_is = "~ marks an estimated chance of winning.";

}  // namespace arcade::connect
