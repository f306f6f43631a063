#include "ui/home/home_view.hpp"

#include <fmt/core.h>

#include "ui/kit/art.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

using kit::Align;
using kit::Canvas;
using kit::Point;
using kit::Rect;

constexpr kit::Size smallest_card{24, 12};
constexpr int logo_rows = 3;

void draw_logo(Canvas& canvas, Rect area) {
    static const kit::ArtFile art("art/logo.txt");
    const std::string style = canvas.look().pixels() ? "pixels" : "lines";
    const bool fits = art.picture("long " + style).size().width <= area.width;
    const kit::Picture& logo = art.picture((fits ? "long " : "short ") + style);
    if (!canvas.look().pixels()) {
        kit::stamp(canvas, area.centred(logo.size()).origin(), logo, canvas.look().style("accent"));
        return;
    }
    const int scale =
        std::max(1, std::min(area.height / logo_rows, area.width / logo.size().width));
    const Rect place = area.centred({logo.size().width * scale, logo_rows * scale});
    art.paint(canvas, {place.x, 2 * place.y}, logo, scale);
}

void draw_card(Canvas& canvas, Rect card, const GameDescription& game, int number, bool selected) {
    kit::draw_frame(canvas, card, selected ? "accent" : "outline",
                    selected ? kit::Border::heavy : kit::Border::light);
    const Rect inside = card.inset(1, 1);
    const int caption_rows = inside.height >= 10 ? 2 : 1;
    {
        const Rect picture = inside.top_rows(inside.height - caption_rows);
        const Canvas::Clip clip(canvas, picture);
        game.picture(canvas, picture);
    }
    const Rect caption = inside.bottom_rows(caption_rows);
    const std::string_view role = selected ? "selected" : "title";
    canvas.fill(caption.row(0), role);
    const Point start =
        canvas.line(caption, fmt::format("{} {}", number, game.title), role, Align::centre);
    if (selected) {
        canvas.rest_cursor(start);
    }
    if (caption_rows > 1) {
        canvas.line(caption.row(1), game.tagline, "dim", Align::centre);
    }
}

void draw_cards(Canvas& canvas, Rect area, const HomeView& view) {
    const int count = static_cast<int>(view.games.size());
    const int pitch = std::min(area.width / count, area.height * 2 + 4);
    const Rect row = area.centred({pitch * count - 1, area.height});
    for (int i = 0; i < count; ++i) {
        draw_card(canvas, {row.x + i * pitch, row.y, pitch - 1, row.height}, view.games[i], i + 1,
                  view.selected == Item{Row::games, i});
    }
}

/// The games' names, with the selected one's picture beside them.
void draw_list(Canvas& canvas, Rect area, const HomeView& view) {
    const bool on_games = view.selected.row == Row::games;
    const int count = static_cast<int>(view.games.size());
    const Rect both = area.centred({40, std::min(area.height, 9)});
    const Rect list = both.left_columns(17).centred({17, 2 * count - 1});
    for (int i = 0; i < count; ++i) {
        kit::draw_button(canvas, list.row(2 * i).origin() + Point{1, 0},
                         fmt::format("{} {:12}", i + 1, view.games[i].title),
                         on_games && view.selected.index == i, "title");
    }
    const Rect picture = both.right_columns(22);
    const Canvas::Clip clip(canvas, picture);
    view.games[on_games ? view.selected.index : 0].picture(canvas, picture);
}

void draw_buttons(Canvas& canvas, Rect area, const HomeView& view) {
    if (!view.unfinished.empty()) {
        const std::string label = kit::shorten("Continue " + view.unfinished, area.width - 2);
        kit::draw_button(canvas, area.row(0).centred({kit::width_of(label) + 2, 1}).origin(), label,
                         view.selected.row == Row::resume, "accent");
    }
    const int gap = area.width >= 60 ? 2 : 0;
    int width = -gap;
    for (const std::string_view page : view.pages) {
        width += kit::width_of(page) + 2 + gap;
    }
    Point point = area.bottom_rows(1).centred({width, 1}).origin();
    for (int i = 0; i < std::ssize(view.pages); ++i) {
        point =
            kit::draw_button(canvas, point, view.pages[i], view.selected == Item{Row::pages, i}) +
            Point{gap, 0};
    }
}

}  // namespace

Arrangement draw_home(Canvas& canvas, Rect area, const HomeView& view) {
    const int count = static_cast<int>(view.games.size());
    if (!area.size().holds({(smallest_card.width + 1) * count, smallest_card.height + 7})) {
        const Rect page = area.centred({area.width, 18});
        const int gap = page.height >= 16 ? 1 : 0;
        draw_logo(canvas, page.top_rows(logo_rows + 1));
        draw_list(canvas, page.below(logo_rows + 1).top_rows(page.height - logo_rows - 3 - gap),
                  view);
        draw_buttons(canvas, page.bottom_rows(2), view);
        return Arrangement::list;
    }
    const int scale = area.size().holds({150, 42}) ? 2 : 1;
    const Rect page = area.centred({area.width, 22 * scale});
    const int top = (logo_rows + 2) * scale;
    const int card_rows = std::min(13 * scale, page.height - top - 2);
    draw_logo(canvas, page.below(scale).top_rows(logo_rows * scale));
    draw_cards(canvas, page.below(top).top_rows(card_rows), view);
    const Rect rest = page.below(top + card_rows);
    draw_buttons(canvas, rest.centred({rest.width, rest.height > 4 ? 3 : 2}), view);
    return Arrangement::cards;
}

}  // namespace arcade::home
