#include "ui/connect/tournaments/sheet.hpp"

#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::tournament {

void SheetView::show(Sheet sheet, kit::Size window) {
    sheet_ = std::move(sheet);
    window_ = window;
    steps_ = std::min(steps_, most_steps());
    go_to(row_);
}

void SheetView::go_to(int row) {
    row_ = std::max(std::min(row, sheet_.rows - (sheet_.selects ? 1 : visible_rows())), 0);
}

std::optional<int> SheetView::selected() const {
    return sheet_.selects && sheet_.rows > 0 ? std::optional(row_) : std::nullopt;
}

int SheetView::note_rows() const {
    return sheet_.note.empty() ? 0 : kit::wrapped_rows(sheet_.note, std::max(window_.width, 1));
}

int SheetView::visible_rows() const {
    return std::max(window_.height - (sheet_.heading.empty() ? 0 : 1) - note_rows(), 1);
}

int SheetView::most_steps() const {
    return std::max(sheet_.width - (window_.width - 1) + sheet_.step - 1, 0) / sheet_.step;
}

bool SheetView::scroll_sideways(int direction) {
    const int steps = std::clamp(steps_ + direction, 0, most_steps());
    return std::exchange(steps_, steps) != steps;
}

void SheetView::add_bindings(std::vector<kit::Binding>& table) {
    using kit::Key;
    if (sheet_.rows <= (sheet_.selects ? 1 : visible_rows())) {
        return;
    }
    table.push_back({{Key::up, Key::down, Key::page_up, Key::page_down},
                     "↑↓",
                     sheet_.selects ? "choose" : "scroll",
                     "Go up or down; PgUp and PgDn go further",
                     [this](Key pressed) {
                         const bool by_page = pressed == Key::page_up || pressed == Key::page_down;
                         go_to(row_ + direction_of(pressed) * (by_page ? visible_rows() : 1));
                         return kit::Transition{};
                     }});
}

void SheetView::draw(kit::Canvas& canvas, kit::Rect area) const {
    const kit::Canvas::Clip clip(canvas, area);
    if (!sheet_.heading.empty() && sheet_.rows > 0) {
        draw_row(canvas, area.row(0), sheet_.heading, "heading");
        if (steps_ < most_steps()) {
            canvas.line(area, "▸", "accent", kit::Align::right);
        }
        area = area.below(1);
    }
    const kit::Rect list = area.top_rows(std::min(visible_rows(), sheet_.rows));
    const int first = sheet_.selects ? kit::first_visible(row_, sheet_.rows, list.height) : row_;
    for (int line = 0; line < list.height; ++line) {
        const bool is_selected = selected() == first + line;
        if (is_selected) {
            canvas.fill(list.row(line).left_columns(list.width - 1), "selected");
            canvas.rest_cursor(list.row(line).origin());
        }
        draw_row(canvas, list.row(line), sheet_.row(first + line), is_selected ? "selected" : "");
    }
    kit::draw_scroll_marks(canvas, list, first, sheet_.rows);
    const bool has_gap = list.height > 0 && list.height + note_rows() < area.height;
    kit::draw_paragraph(canvas, area.below(list.height + (has_gap ? 1 : 0)), sheet_.note, "dim");
}

void SheetView::draw_row(kit::Canvas& canvas, kit::Rect place, const Sheet::Row& row,
                         std::string_view role) const {
    const kit::Canvas::Clip clip(canvas, place.left_columns(place.width - 1));
    for (const Sheet::Piece& piece : row) {
        const bool scrolls = piece.x >= sheet_.frozen;
        const int x = piece.x - (scrolls ? steps_ * sheet_.step : 0);
        if (!scrolls || x >= sheet_.frozen) {
            canvas.text({place.x + x, place.y}, piece.text, role.empty() ? piece.role : role);
        }
    }
}

}  // namespace arcade::tournament
