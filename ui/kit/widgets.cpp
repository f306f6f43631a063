#include "ui/kit/widgets.hpp"

#include <algorithm>

#include "ui/kit/motion.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::kit {

void draw_frame(Canvas& canvas, Rect area, std::string_view role, Border border) {
    const std::u32string_view parts = border == Border::light ? U"─│╭╮╰╯" : U"━┃┏┓┗┛";
    const Style style = canvas.appearance().style(role);
    canvas.fill(area.top_rows(1), style, parts[0]);
    canvas.fill(area.bottom_rows(1), style, parts[0]);
    canvas.fill(area.left_columns(1), style, parts[1]);
    canvas.fill(area.right_columns(1), style, parts[1]);
    canvas.put(area.origin(), parts[2], style);
    canvas.put({area.right() - 1, area.y}, parts[3], style);
    canvas.put({area.x, area.bottom() - 1}, parts[4], style);
    canvas.put({area.right() - 1, area.bottom() - 1}, parts[5], style);
}

int draw_paragraph(Canvas& canvas, Rect area, std::string_view text, std::string_view role,
                   Align align) {
    const std::vector<std::string> lines = wrap(text, area.width);
    const int rows = std::min(area.height, static_cast<int>(lines.size()));
    for (int row = 0; row < rows; ++row) {
        const bool is_cut = row + 1 == rows && rows < std::ssize(lines);
        canvas.line(area.row(row), is_cut ? lines[row] + "…" : lines[row], role, align);
    }
    return rows;
}

Point draw_button(Canvas& canvas, Point point, std::string_view label, bool selected,
                  std::string_view role) {
    if (selected) {
        canvas.rest_cursor(point + Point{1, 0});
    }
    return canvas.text(point, " " + std::string(label) + " ", selected ? "selected" : role);
}

void draw_bar(Canvas& canvas, Rect row, std::span<const Segment> segments) {
    double total = 0;
    int x = row.x;
    for (const Segment& segment : segments) {
        total = std::min(1.0, total + segment.share);
        const int end = between(row.x, row.right(), total);
        // A short block leaves a gap between the bars of neighbouring rows.
        const char32_t glyph = canvas.appearance().pixels() ? U'▆' : segment.glyph;
        canvas.fill({x, row.y, end - x, 1}, segment.role, glyph);
        x = end;
    }
}

int first_visible(int selected, int count, int visible) {
    return std::clamp(selected - visible / 2, 0, std::max(0, count - visible));
}

void draw_scroll_marks(Canvas& canvas, Rect area, int first, int count) {
    if (first > 0) {
        canvas.text({area.right() - 1, area.y}, "▲", "accent");
    }
    if (first + area.height < count) {
        canvas.text({area.right() - 1, area.bottom() - 1}, "▼", "accent");
    }
}

}  // namespace arcade::kit
