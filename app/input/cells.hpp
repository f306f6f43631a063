#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::app {

using Cells = std::vector<std::string>;

/// One row of a CSV file, without its quotes. Nothing if it ends inside a quoted cell, and no cells
/// if it has several lines and its quotes do not pair up. Spaces in a run are one separator.
[[nodiscard]] std::optional<Cells> split_cells(std::string_view row, char separator);

}  // namespace arcade::app
