#include "ui/home/home_view.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/kit/art.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

using kit::Align;
using kit::Canvas;
using kit::Point;
using kit::Rect;

void draw_logo(Canvas& canvas, Rect area) {
    static const kit::ArtFile art("art/logo.txt");
    const std::string style = canvas.appearance().pixels() ? "pixels" : "lines";
    const bool fits = art.picture("long " + style).size().width <= area.width;
    const kit::Picture& logo = art.picture((fits ? "long " : "short ") + style);
    if (!canvas.appearance().pixels()) {
        kit::stamp(canvas, area.centred(logo.size()).origin(), logo,
                   canvas.appearance().style("accent"));
        return;
    }
    const int scale =
        std::max(1, std::min(area.height / logo_rows, area.width / logo.size().width));
    const Rect place = area.centred({logo.size().width * scale, logo_rows * scale});
    art.paint(canvas, {place.x, 2 * place.y}, logo, scale);
}

void draw_card(Canvas& canvas, Rect card, const GameDescription& game, const MenuItem& item,
               bool selected) {
    kit::draw_frame(canvas, card, selected ? "accent" : "outline",
                    selected ? kit::Border::heavy : kit::Border::light);
    const Rect inside = card.inset(1, 1);
    constexpr int caption_rows = 2;
    {
        const Rect picture = inside.top_rows(inside.height - caption_rows);
        const Canvas::Clip clip(canvas, picture);
        game.picture(canvas, picture);
    }
    const Rect caption = inside.bottom_rows(caption_rows);
    const std::string_view role = selected ? "selected" : "title";
    canvas.fill(caption.row(0), role);
    const Point start = canvas.line(caption, item.label, role, Align::centre);
    if (selected) {
        canvas.rest_cursor(start);
    }
    canvas.line(caption.row(1), item.note.empty() ? game.tagline : item.note,
                item.note.empty() ? "dim" : "info", Align::centre);
}

void draw_listed_game(Canvas& canvas, Rect area, const MenuItem& item, bool selected) {
    kit::draw_button(canvas, area.origin(), fmt::format("{:14}", item.label), selected, "title");
    if (area.height > 1) {
        canvas.line(area.row(1).inset(1, 0), item.note, "info");
    }
}

/// The label, and then the note in a colour of its own.
void draw_menu_item(Canvas& canvas, const ItemPlace& place, MenuItem item, bool selected) {
    const Rect row = place.area;
    if (!place.has_note) {
        item.note.clear();
    }
    const std::string_view usual = item.kind == MenuItem::Kind::offer ? "accent" : "text";
    const std::string_view role = selected ? "selected" : usual;
    canvas.fill(row, role);
    const Point start =
        canvas.line(row.inset(1, 0), item.text(), selected ? role : "info", Align::centre);
    canvas.line({start.x, start.y, row.right() - 1 - start.x, 1},
                item.label + (item.note.empty() ? "" : ":"), role);
    if (selected) {
        canvas.rest_cursor(start);
    }
}

}  // namespace

void draw_home(Canvas& canvas, const HomeLayout& layout, const HomeView& view) {
    const bool as_list = layout.picture.width > 0;
    if (layout.logo.height >= logo_rows) {
        draw_logo(canvas, layout.logo);
    }
    if (as_list) {
        const Canvas::Clip clip(canvas, layout.picture);
        view.games[view.pictured].picture(canvas, layout.picture);
    }
    for (int i = 0; i < std::ssize(view.items); ++i) {
        const MenuItem& item = view.items[i];
        const Rect area = layout.places[i].area;
        if (item.kind == MenuItem::Kind::game && as_list) {
            draw_listed_game(canvas, area, item, i == view.selected);
        } else if (item.kind == MenuItem::Kind::game) {
            draw_card(canvas, area, view.games[i], item, i == view.selected);
        } else if (layout.places[i].shown()) {
            draw_menu_item(canvas, layout.places[i], item, i == view.selected);
        }
    }
}

}  // namespace arcade::home
