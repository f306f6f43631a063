#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/unicode.hpp"
#include "ui/kit/appearance.hpp"
#include "ui/kit/geometry.hpp"

namespace arcade::kit {

/// One grapheme, except that a mark with a width of its own gets a cell, as terminals give it one.
struct Cell {
    /// Stands in the right half of a wide character.
    static constexpr char32_t continuation = 0;

    char32_t glyph = U' ';
    Style style{.background = Colour::standard};
    /// The combining marks on the glyph, then zeros.
    std::array<char32_t, most_marks> marks{};

    /// Written out, since arrays are compared by a call, and every frame compares every cell.
    bool operator==(const Cell& other) const {
        return glyph == other.glyph && style == other.style && marks[0] == other.marks[0] &&
               (marks[0] == 0 || marks == other.marks);
    }
};

enum class Align { left, centre, right };

/// One frame, as a grid of cells. Drawing outside it is harmless, a control character never gets
/// in, and a glyph that the terminal lacks is replaced. A role is a name in the theme files.
class Canvas {
public:
    /// Confines drawing to a rectangle while it lives.
    class Clip {
    public:
        Clip(Canvas& canvas, Rect area)
            : canvas_(canvas), outer_(std::exchange(canvas.clip_, canvas.clip_.overlap(area))) {}
        ~Clip() { canvas_.clip_ = outer_; }
        Clip(const Clip&) = delete;
        Clip& operator=(const Clip&) = delete;

    private:
        Canvas& canvas_;
        Rect outer_;
    };

    /// The look outlives the canvas.
    Canvas(Size size, const Appearance& appearance);

    [[nodiscard]] const Appearance& appearance() const { return *appearance_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, size_.width, size_.height}; }
    /// Where drawing has any effect now. What lies outside need not be worked out.
    [[nodiscard]] Rect clip() const { return clip_; }
    [[nodiscard]] bool shows(Rect area) const { return !clip_.overlap(area).empty(); }
    [[nodiscard]] const Cell& at(Point point) const;
    [[nodiscard]] std::span<const Cell> row(int y) const {
        return {&at({0, y}), &at({size_.width - 1, y}) + 1};
    }

    /// Makes what is within the clip as on a new canvas, and forgets the cursor.
    void clear();
    void put(Point point, char32_t glyph, Style style);

    /// Returns the point after the text.
    Point text(Point point, std::string_view text, Style style);
    Point text(Point point, std::string_view text, std::string_view role);

    /// One line within the rectangle's first row, shortened if need be. Returns where it starts.
    Point line(Rect row, std::string_view text, std::string_view role, Align align = Align::left);

    void fill(Rect area, Style style, char32_t glyph = U' ');
    void fill(Rect area, std::string_view role, char32_t glyph = U' ');

    /// Colours half a cell, which is about square: `y` counts half rows. Needs Look::pixels().
    void pixel(Point point, Colour colour);

    /// Where the terminal's own cursor rests, for screen readers: on the selection.
    void rest_cursor(Point point) { cursor_ = point; }
    [[nodiscard]] std::optional<Point> cursor() const { return cursor_; }

    /// The glyphs alone, a line for each row, without trailing spaces.
    [[nodiscard]] std::string picture() const;

private:
    Cell& cell(Point point);
    void add_mark(Point point, char32_t mark);
    void break_wide_character(Point point);

    Size size_;
    const Appearance* appearance_;
    Rect clip_;
    std::vector<Cell> cells_;
    std::optional<Point> cursor_;
};

}  // namespace arcade::kit
