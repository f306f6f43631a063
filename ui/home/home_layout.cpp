#include "ui/home/home_layout.hpp"

#include <algorithm>
#include <initializer_list>
#include <numeric>

#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

using kit::Rect;
using Kind = MenuItem::Kind;
using Items = std::span<const MenuItem>;
/// Indices of items that stand side by side.
using Row = std::vector<int>;

constexpr kit::Size smallest_card{25, 12};
constexpr int list_rows = 6;

int count_of(Items items, Kind kind) {
    return static_cast<int>(std::ranges::count(items, kind, &MenuItem::kind));
}

/// At least 1, so that even in a window of no width a button needs a row.
int button_width(const MenuItem& item, int most) {
    return std::max(1, std::min(kit::width_of(item.text()) + 2, most));
}

/// An item that is alone on the second row gets its neighbour for company.
void even_out(std::vector<Row>& rows, Items items, int width) {
    if (rows.size() == 2 && rows[0].size() > 2 && rows[1].size() == 1 &&
        button_width(items[rows[0].back()], width) + button_width(items[rows[1][0]], width) <=
            width) {
        rows[1].insert(rows[1].begin(), rows[0].back());
        rows[0].pop_back();
    }
}

/// The rows of buttons at the foot: the highlights, in as many as they need, Continue, the pages.
std::vector<Row> button_rows(Items items, int width, bool activities_listed) {
    std::vector<Row> rows;
    int room = 0;
    const auto add = [&](Kind kind) {
        for (int i = 0; i < std::ssize(items); ++i) {
            if (items[i].kind != kind || (kind == Kind::activity && !items[i].featured)) {
                continue;
            }
            if (button_width(items[i], width) > room) {
                rows.emplace_back();
                room = width;
            }
            rows.back().push_back(i);
            room -= button_width(items[i], width);
        }
    };
    if (!activities_listed) {
        add(Kind::activity);
        add(Kind::practice);
    }
    add(Kind::highlight);
    even_out(rows, items, width);
    for (const Kind kind : {Kind::resume, Kind::page}) {
        room = 0;
        add(kind);
    }
    return rows;
}

/// Makes the items of a row, between them, reach from one edge of the area to the other.
void share_width(HomeLayout& layout, const Row& row, Rect area) {
    int x = area.x;
    for (const int item : row) {
        ItemPlace& place = layout.places[item];
        place.from_x = x;
        x = place.to_x = item == row.back() ? area.right() : place.area.right();
    }
}

void place_buttons(HomeLayout& layout, Items items, const std::vector<Row>& rows, Rect area,
                   int pitch) {
    for (const Row& row : rows) {
        int width = 0;
        for (const int item : row) {
            width += button_width(items[item], area.width);
        }
        const int gaps = static_cast<int>(row.size()) - 1;
        const int gap = std::min(2, (area.width - width) / std::max(gaps, 1));
        int x = area.centred({width + gaps * gap, 1}).x;
        for (const int item : row) {
            layout.places[item].area = {x, area.y, button_width(items[item], area.width), 1};
            x = layout.places[item].area.right() + gap;
        }
        share_width(layout, row, area);
        area = area.below(pitch);
    }
}

void place_list(HomeLayout& layout, Items items, Rect area) {
    const std::vector<Row> rows = button_rows(items, area.width, false);
    const int foot = static_cast<int>(rows.size());
    const int spare = area.height - list_rows - foot;
    const int gap = spare >= logo_rows + 3 ? 1 : 0;
    const int pitch = spare >= logo_rows + foot + 6 ? 2 : 1;
    const int top = spare > logo_rows ? logo_rows + 1 : 0;
    const int middle = std::clamp(area.height - top - foot * pitch - 3 * gap, list_rows, 12);
    const Rect page = area.centred({area.width, top + middle + gap + foot * pitch - pitch + 1});
    layout.logo = page.top_rows(std::min(top, logo_rows));
    const Rect both = page.below(top).top_rows(middle).centred({49, middle});
    layout.picture = both.inset(1, 0).right_columns(both.width - 19);
    const int games = count_of(items, Kind::game);
    const int step = std::max(1, middle / games);
    const Rect list = both.left_columns(18).centred({18, (games - 1) * step + 2});
    for (int i = 0; i < games; ++i) {
        layout.places[i] = {list.below(i * step).top_rows(std::min(step, 2)), area.x, area.right()};
    }
    place_buttons(layout, items, rows, page.below(top + middle + gap), pitch);
}

void place_cards(HomeLayout& layout, Items items, Rect area) {
    Row games(count_of(items, Kind::game));
    std::iota(games.begin(), games.end(), 0);
    const int count = static_cast<int>(games.size());
    const int pitch = std::min(area.width / count, area.height * 2 + 8);
    const Rect row = area.centred({pitch * count - 1, area.height});
    for (const int i : games) {
        layout.places[i].area = {row.x + i * pitch, row.y, pitch - 1, row.height};
    }
    share_width(layout, games, area);
}

/// How far down each activity stands in its game's list, by item. Others have none.
std::vector<int> activity_lines(Items items) {
    std::vector<int> lines(items.size(), -1);
    std::vector<int> taken(count_of(items, Kind::game));
    for (int i = 0; i < std::ssize(items); ++i) {
        if (items[i].kind == Kind::activity) {
            lines[i] = taken[items[i].game]++;
        }
    }
    return lines;
}

void place_activities(HomeLayout& layout, Items items) {
    const std::vector<int> lines = activity_lines(items);
    for (int i = 0; i < std::ssize(items); ++i) {
        if (lines[i] >= 0) {
            const ItemPlace& card = layout.places[items[i].game];
            layout.places[i] = {card.area.row(card.area.height + lines[i]).inset(1, 0), card.from_x,
                                card.to_x};
        }
    }
}

void place_arcade(HomeLayout& layout, Items items, Rect area) {
    const int scale = area.size().holds({150, 50}) ? 2 : 1;
    const int activity_rows = std::ranges::max(activity_lines(items)) + 1;
    const bool listed = area.size().holds({100, 28 + activity_rows});
    const std::vector<Row> rows = button_rows(items, area.width, listed);
    const int pitch = area.height >= 36 ? 2 : 1;
    const int foot = (static_cast<int>(rows.size()) - 1) * pitch + 1;
    const int lists = (listed ? activity_rows : 0) + (area.height > 21 + foot - 1 ? 1 : 0);
    const int top =
        std::min((logo_rows + 2) * scale, area.height - smallest_card.height - lists - foot);
    // Pictures are made of parts three rows high, within a frame and a caption of four.
    const int tallest = listed ? area.width / 21 * 3 + 1 : 13;
    const int cards = std::min(tallest, area.height - top - lists - foot - (pitch - 1));
    const Rect page = area.centred({area.width, top + cards + lists + foot + pitch - 1});
    layout.logo = page.top_rows(top).centred({page.width, logo_rows * scale});
    place_cards(layout, items, page.below(top).top_rows(cards));
    if (listed) {
        place_activities(layout, items);
    }
    place_buttons(layout, items, rows, page.below(top + cards + lists), pitch);
}

}  // namespace

int HomeLayout::neighbour(int item, kit::Key pressed) const {
    const int count = static_cast<int>(places.size());
    const int step = direction_of(pressed);
    int next = item;
    if (pressed != kit::Key::up && pressed != kit::Key::down) {
        do {
            next = kit::cycle(next, step, count);
        } while (!places[next].shown());
        return next;
    }
    // The nearest row that way, going round, and in it the first item that shares a column.
    constexpr int lap = 10'000;
    const ItemPlace& from = places[item];
    int nearest = lap;
    for (int i = 0; i < count; ++i) {
        const ItemPlace& to = places[i];
        const int distance = kit::cycle(0, step * (to.area.y - from.area.y), lap);
        if (to.shown() && to.from_x < from.to_x && from.from_x < to.to_x && distance > 0 &&
            distance < nearest) {
            nearest = distance;
            next = i;
        }
    }
    return next;
}

HomeLayout lay_out_home(Rect area, Items items) {
    HomeLayout layout{.places = std::vector<ItemPlace>(items.size())};
    const int foot = static_cast<int>(button_rows(items, area.width, false).size());
    const bool has_cards = area.size().holds({smallest_card.width * count_of(items, Kind::game),
                                              smallest_card.height + logo_rows + foot + 1});
    (has_cards ? place_arcade : place_list)(layout, items, area);
    return layout;
}

}  // namespace arcade::home
