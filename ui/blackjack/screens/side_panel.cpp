#include "ui/blackjack/screens/side_panel.hpp"

#include "ui/kit/popup.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {

Sides sides_of(kit::Rect area) {
    constexpr int panel_height = 20;
    if (!area.size().holds({72, panel_height})) {
        return {area};
    }
    const kit::Rect page = area.centred({area.height >= 38 ? 160 : 104, area.height});
    const kit::Rect side = page.right_columns(panel_width + 1);
    return {page.left_columns(page.width - side.width), side.centred({panel_width, panel_height})};
}

kit::Rect draw_panel(kit::Canvas& canvas, kit::Rect panel, std::string_view heading) {
    canvas.fill(panel, "page");
    if (canvas.appearance().style("page").background ==
        canvas.appearance().style("felt").background) {
        kit::draw_frame(canvas, panel, "outline");
    }
    const kit::Rect inside = panel.inset(2, 1);
    canvas.line(inside, heading, "heading");
    return inside.below(1);
}

void draw_entry(kit::Canvas& canvas, kit::Rect row, std::string_view label, std::string_view value,
                std::string_view role) {
    canvas.line(row, label, role);
    canvas.line(row, value, role, kit::Align::right);
}

kit::Rect place_result(kit::Rect area, kit::Size box) {
    if (const std::optional<kit::Rect> panel = sides_of(area).panel) {
        return panel->bottom_rows(box.height);
    }
    return area.bottom_rows(kit::Popup::strip_rows);
}

}  // namespace arcade::blackjack
