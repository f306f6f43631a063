#include "ui/kit/chart.hpp"

#include <algorithm>
#include <cmath>

#include "ui/kit/motion.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::kit {
namespace {

/// Which row of a chart stands for a value.
struct ChartScale {
    Rect area;
    std::int64_t least = 0;
    std::int64_t most = 0;

    [[nodiscard]] int row_of(double value) const {
        const auto range = static_cast<double>(most - least);
        const double level = most == least ? 0.5 : (value - static_cast<double>(least)) / range;
        return between(area.bottom() - 1, area.y, level);
    }
    [[nodiscard]] int row_of(std::int64_t value) const {
        return row_of(static_cast<double>(value));
    }
};

/// The value at a position from 0 to 1 along the series, between the two that are nearest.
double value_along(const std::vector<std::int64_t>& values, double position) {
    const double index = position * static_cast<double>(values.size() - 1);
    const auto before = static_cast<std::size_t>(index);
    return std::lerp(static_cast<double>(values[before]),
                     static_cast<double>(values[std::min(before + 1, values.size() - 1)]),
                     index - static_cast<double>(before));
}

/// Returns the area to the right of the axis.
Rect draw_axis(Canvas& canvas, const ChartScale& scale, const Series& series,
               std::string_view role) {
    const auto label = [&](std::int64_t value) {
        return series.label ? series.label(value) : std::to_string(value);
    };
    // The extremes come last, and so replace a baseline that shares their row.
    const std::vector marks{series.baseline.value_or(scale.least), scale.least, scale.most};
    int width = 0;
    for (const std::int64_t value : marks) {
        width = std::max(width, width_of(label(value)));
    }
    const Rect area = scale.area;
    canvas.fill({area.x + width + 1, area.y, 1, area.height}, role, U'│');
    for (const std::int64_t value : marks) {
        const std::string text = label(value);
        canvas.text({area.x, scale.row_of(value)},
                    std::string(width - width_of(text), ' ') + text + " ┤", role);
    }
    return area.right_columns(area.width - width - 2);
}

void draw_step(Canvas& canvas, int x, int from, int to, Style style) {
    canvas.fill({x, std::min(from, to), 1, std::abs(to - from)}, style, U'│');
    if (from == to) {
        canvas.put({x, to}, U'─', style);
    } else {
        canvas.put({x, from}, to < from ? U'╯' : U'╮', style);
        canvas.put({x, to}, to < from ? U'╭' : U'╰', style);
    }
}

}  // namespace

void draw_chart(Canvas& canvas, Rect area, const Series& series, std::string_view line_role,
                std::string_view axis_role) {
    if (series.values.empty()) {
        return;
    }
    const Canvas::Clip clip(canvas, area);
    const auto [least, most] = std::ranges::minmax(series.values);
    const ChartScale scale{area, std::min(least, series.baseline.value_or(least)),
                           std::max(most, series.baseline.value_or(most))};
    const Rect plot = draw_axis(canvas, scale, series, axis_role);
    if (series.baseline) {
        canvas.fill({plot.x, scale.row_of(*series.baseline), plot.width, 1}, axis_role, U'·');
    }
    const Style style = canvas.look().style(line_role);
    const int steps = plot.width - 1;
    int row = scale.row_of(series.values.front());
    for (int step = 0; step < steps; ++step) {
        const int next = scale.row_of(value_along(series.values, (step + 1.0) / steps));
        draw_step(canvas, plot.x + step, row, next, style);
        row = next;
    }
    canvas.put({plot.right() - 1, row}, U'●', style);
}

}  // namespace arcade::kit
