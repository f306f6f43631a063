#pragma once

#include <algorithm>

namespace arcade::kit {

/// In cells, from the top left corner.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    bool operator==(const Point&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool holds(Size other) const {
        return width >= other.width && height >= other.height;
    }
    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr Point origin() const { return {x, y}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    /// Just past the last column, and the last row.
    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }

    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    [[nodiscard]] constexpr Rect row(int index) const { return {x, y + index, width, 1}; }
    [[nodiscard]] constexpr Rect top_rows(int rows) const { return {x, y, width, rows}; }
    [[nodiscard]] constexpr Rect bottom_rows(int rows) const {
        return {x, bottom() - rows, width, rows};
    }
    [[nodiscard]] constexpr Rect left_columns(int count) const { return {x, y, count, height}; }
    [[nodiscard]] constexpr Rect right_columns(int count) const {
        return {right() - count, y, count, height};
    }
    [[nodiscard]] constexpr Rect below(int rows) const { return bottom_rows(height - rows); }

    [[nodiscard]] constexpr Rect inset(int columns, int rows) const {
        return {x + columns, y + rows, width - 2 * columns, height - 2 * rows};
    }

    /// A rectangle in the middle of this one, of that size or as much of it as fits.
    [[nodiscard]] constexpr Rect centred(Size wanted) const {
        const Size fitted{std::min(wanted.width, width), std::min(wanted.height, height)};
        return {x + (width - fitted.width) / 2, y + (height - fitted.height) / 2, fitted.width,
                fitted.height};
    }

    [[nodiscard]] constexpr Rect overlap(Rect other) const {
        const Point corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::max(0, std::min(right(), other.right()) - corner.x),
                std::max(0, std::min(bottom(), other.bottom()) - corner.y)};
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace arcade::kit
