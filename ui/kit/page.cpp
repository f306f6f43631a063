#include "ui/kit/page.hpp"

#include "engine/core/text.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::kit {

Page lay_out_page(Rect area, Size body) {
    if (!area.size().holds({100, 34})) {
        return {.body = area};
    }
    const int title_rows = area.size().holds({150, 50}) ? 7 : 4;
    const Rect page = area.inset(2, 1).centred({body.width, title_rows + body.height});
    return {{area.x, page.y, area.width, title_rows - 1}, page.below(title_rows)};
}

void draw_title(Canvas& canvas, const Page& page, std::string_view title,
                const std::string& palette) {
    if (page.large() && !draw_large_text(canvas, page.title, title, palette)) {
        canvas.line(page.title.bottom_rows(1), upper_case(title), "accent", Align::centre);
    }
}

void draw_frame_around(Canvas& canvas, Rect inside) {
    draw_frame(canvas, inside.inset(-2, -1), "outline");
}

Rect draw_framed_page(Canvas& canvas, Rect area, std::string_view title, Size body) {
    const Page page = lay_out_page(area, body);
    if (!page.large()) {
        return area.inset(1, area.height > 16 ? 1 : 0).centred({body.width, area.height});
    }
    draw_title(canvas, page, title);
    draw_frame(canvas, page.body, "outline");
    return page.body.inset(3, 2);
}

}  // namespace arcade::kit
