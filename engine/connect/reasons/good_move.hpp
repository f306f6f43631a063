#pragma once

#include "engine/connect/reasons/reason.hpp"

namespace arcade::connect {

/// What `explain` says of a column that no other is known to beat.
[[nodiscard]] Reason explain_good_move(const Board& board, Column column,
                                       const ColumnValues& values, Oracle& oracle,
                                       const std::stop_token& stop);

}  // namespace arcade::connect
