#include "ui/kit/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "ui/kit/typesetting.hpp"

namespace arcade::kit {
namespace {

/// In cells, with fractions: the middle of the top left one is at a half and a half.
struct Spot {
    double x = 0;
    double y = 0;

    [[nodiscard]] Point cell() const { return {static_cast<int>(x), static_cast<int>(y)}; }
};

/// How high in a chart a value lies.
struct ChartScale {
    int rows = 0;
    std::int64_t least = 0;
    std::int64_t most = 0;

    [[nodiscard]] double height_of(std::int64_t value) const {
        const double level =
            most == least ? 0.5
                          : static_cast<double>(value - least) / static_cast<double>(most - least);
        return std::lerp(rows - 0.5, 0.5, level);
    }
    [[nodiscard]] int row_of(std::int64_t value) const {
        return static_cast<int>(height_of(value));
    }
};

/// Straight lines in Braille dots, of which a cell has two by four.
class Trace {
public:
    explicit Trace(Size size)
        : size_(size), dots_(static_cast<std::size_t>(size.width) * size.height) {}

    void add_line(Spot from, Spot to, double thickness) {
        const int steps = 1 + static_cast<int>(std::max(2 * std::abs(to.x - from.x),
                                                        4 * std::abs(to.y - from.y)));
        for (int step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const Spot spot{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
            add_dot({spot.x, spot.y - thickness / 2});
            add_dot({spot.x, spot.y + thickness / 2});
        }
    }

    void draw(Canvas& canvas, Point corner, Style style) const {
        const bool braille = canvas.appearance().abilities().glyphs == Glyphs::unicode;
        for (int index = 0; index < std::ssize(dots_); ++index) {
            if (dots_[index] != 0) {
                canvas.put(corner + Point{index % size_.width, index / size_.width},
                           braille ? U'\u2800' + dots_[index] : U'*', style);
            }
        }
    }

private:
    void add_dot(Spot spot) {
        constexpr std::array<std::array<char32_t, 4>, 2> bits{
            {{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}}};
        dots_[spot.cell().y * size_.width + spot.cell().x] |=
            bits[static_cast<int>(2 * spot.x) % 2][static_cast<int>(4 * spot.y) % 4];
    }

    Size size_;
    std::vector<char32_t> dots_;
};

/// The least of 1, 2, 5, 10, 20 and so on that is not below the number.
std::int64_t round_step(std::int64_t least) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= least) {
                return digit * power;
            }
        }
    }
}

/// The extremes, the baseline, and round values that keep clear of them. Of two that share a row,
/// the later is to be shown.
std::vector<std::int64_t> axis_marks(const ChartScale& scale, const Series& series) {
    const std::array named{series.baseline.value_or(scale.least), scale.least, scale.most};
    const std::int64_t step = round_step(1 + (scale.most - scale.least) / scale.rows * 4);
    std::vector<std::int64_t> marks;
    for (std::int64_t value = scale.least / step * step; value < scale.most; value += step) {
        const auto is_near = [&](std::int64_t other) {
            return std::abs(scale.row_of(value) - scale.row_of(other)) < 2;
        };
        if (value > scale.least && std::ranges::none_of(named, is_near)) {
            marks.push_back(value);
        }
    }
    marks.insert(marks.end(), named.begin(), named.end());
    return marks;
}

/// Returns the area to the right of the axis.
Rect draw_axis(Canvas& canvas, Rect area, const ChartScale& scale, const Series& series,
               std::string_view role) {
    const auto label = [&](std::int64_t value) {
        return series.label ? series.label(value) : std::to_string(value);
    };
    const std::vector<std::int64_t> marks = axis_marks(scale, series);
    int width = 0;
    for (const std::int64_t value : marks) {
        width = std::max(width, width_of(label(value)));
    }
    canvas.fill({area.x + width + 1, area.y, 1, area.height}, role, U'│');
    for (const std::int64_t value : marks) {
        const std::string text = label(value);
        canvas.text(area.row(scale.row_of(value)).origin(),
                    std::string(width - width_of(text), ' ') + text + " ┤", role);
    }
    return area.right_columns(area.width - width - 2);
}

/// Where there is room, each value has a dot, since the line between two stands for nothing.
void draw_values(Canvas& canvas, Rect plot, const ChartScale& scale,
                 const std::vector<std::int64_t>& values, Style style) {
    const int last = static_cast<int>(values.size()) - 1;
    const auto spot_of = [&](int index) {
        const double along = last == 0 ? 1 : static_cast<double>(index) / last;
        return Spot{std::lerp(0.5, plot.width - 0.5, along), scale.height_of(values[index])};
    };
    // One dot thick a line is faint, but where values crowd together two would blur it.
    const double thickness = last < plot.width ? 0.25 : 0;
    Trace trace(plot.size());
    for (int index = 0; index < last; ++index) {
        trace.add_line(spot_of(index), spot_of(index + 1), thickness);
    }
    trace.draw(canvas, plot.origin(), style);
    for (int index = plot.width > 3 * last ? 0 : last; index <= last; ++index) {
        canvas.put(plot.origin() + spot_of(index).cell(), U'●', style);
    }
}

}  // namespace

void draw_chart(Canvas& canvas, Rect area, const Series& series, std::string_view line_role,
                std::string_view axis_role) {
    if (series.values.empty() || area.height < 1) {
        return;
    }
    const Canvas::Clip clip(canvas, area);
    const auto [least, most] = std::ranges::minmax(series.values);
    const ChartScale scale{
        area.height, std::min(least, series.baseline.value_or(least)),
        std::max({most, series.baseline.value_or(most), series.top.value_or(most)})};
    const Rect plot = draw_axis(canvas, area, scale, series, axis_role);
    if (series.baseline) {
        canvas.fill(plot.row(scale.row_of(*series.baseline)), axis_role, U'·');
    }
    if (plot.width > 0) {
        draw_values(canvas, plot, scale, series.values, canvas.appearance().style(line_role));
    }
}

}  // namespace arcade::kit
