#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/canvas.hpp"

namespace arcade::kit {

/// A quantity over time, oldest first.
struct Series {
    std::vector<std::int64_t> values;
    /// Writes a value for the axis. By default, as a whole number.
    std::function<std::string(std::int64_t)> label;
    /// A level to compare with, such as the starting pool, drawn as a dotted line.
    std::optional<std::int64_t> baseline;
    /// The axis reaches at least this high.
    std::optional<std::int64_t> top;
};

/// A line across the whole area, beside an axis that gives the least and the greatest value. The
/// area needs three rows.
void draw_chart(Canvas& canvas, Rect area, const Series& series, std::string_view line_role,
                std::string_view axis_role);

}  // namespace arcade::kit
