#pragma once

#include <optional>
#include <string_view>

#include "app/input/question.hpp"
#include "engine/connect/position_line.hpp"

namespace arcade::app {

/// Whether a column of that name holds whole positions.
[[nodiscard]] bool names_positions(std::string_view name);

/// Where a table has its positions: in one column, a move to a column, or a cell to a column.
[[nodiscard]] std::optional<Layout> position_layout(const Cells& names, const Columns& chosen,
                                                    const connect::LineFormat& format);

}  // namespace arcade::app
