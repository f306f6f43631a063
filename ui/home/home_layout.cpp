#include "ui/home/home_layout.hpp"

#include <algorithm>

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

Row row_of(Items items, Kind kind) {
    Row row;
    for (int i = 0; i < std::ssize(items); ++i) {
        if (items[i].kind == kind) {
            row.push_back(i);
        }
    }
    return row;
}

/// The rows of buttons under the games: the offers, if there are any, and the pages.
std::vector<Row> button_rows(Items items) {
    std::vector<Row> rows{row_of(items, Kind::offer), row_of(items, Kind::page)};
    std::erase(rows, Row{});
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

/// In a row that is too long the notes give way, from the right, and then the last items do.
void place_row(HomeLayout& layout, Items items, Row row, Rect area) {
    const auto width_of_button = [&](int item) {
        return kit::width_of(layout.places[item].has_note ? items[item].text()
                                                          : items[item].label) +
               2;
    };
    const auto spare = [&] {
        int width = area.width;
        for (const int item : row) {
            width -= width_of_button(item);
        }
        return width;
    };
    for (auto item = row.rbegin(); item != row.rend() && spare() < 0; ++item) {
        layout.places[*item].has_note = false;
    }
    while (row.size() > 1 && spare() < 0) {
        row.pop_back();
    }
    const int gaps = static_cast<int>(row.size()) - 1;
    const int gap = std::clamp(spare() / std::max(gaps, 1), 0, 2);
    int x = area.x + std::max(0, spare() - gaps * gap) / 2;
    for (const int item : row) {
        // At least 1 wide, so that it counts as shown even in a window of no width.
        layout.places[item].area = {x, area.y, std::clamp(area.width, 1, width_of_button(item)), 1};
        x = layout.places[item].area.right() + gap;
    }
    share_width(layout, row, area);
}

void place_buttons(HomeLayout& layout, Items items, Rect area, int pitch) {
    for (const Row& row : button_rows(items)) {
        place_row(layout, items, row, area);
        area = area.below(pitch);
    }
}

void place_list(HomeLayout& layout, Items items, Rect area) {
    const int foot = static_cast<int>(button_rows(items).size());
    const int spare = area.height - list_rows - foot;
    const int gap = spare >= logo_rows + 3 ? 1 : 0;
    const int pitch = spare >= logo_rows + foot + 6 ? 2 : 1;
    const int top = spare > logo_rows ? logo_rows + 1 : 0;
    const int middle = std::clamp(area.height - top - foot * pitch - 3 * gap, list_rows, 12);
    const Rect page = area.centred({area.width, top + middle + gap + foot * pitch - pitch + 1});
    layout.logo = page.top_rows(std::min(top, logo_rows));
    const Rect both = page.below(top).top_rows(middle).centred({49, middle});
    layout.picture = both.inset(1, 0).right_columns(both.width - 19);
    const int games = static_cast<int>(row_of(items, Kind::game).size());
    const int step = std::max(1, middle / games);
    const Rect list = both.left_columns(18).centred({18, (games - 1) * step + 2});
    for (int i = 0; i < games; ++i) {
        layout.places[i] = {list.below(i * step).top_rows(std::min(step, 2)), area.x, area.right()};
    }
    place_buttons(layout, items, page.below(top + middle + gap), pitch);
}

void place_cards(HomeLayout& layout, Items items, Rect area) {
    const Row games = row_of(items, Kind::game);
    const int count = static_cast<int>(games.size());
    const int pitch = std::min(area.width / count, area.height * 2 + 8);
    const Rect row = area.centred({pitch * count - 1, area.height});
    for (const int i : games) {
        layout.places[i].area = {row.x + i * pitch, row.y, pitch - 1, row.height};
    }
    share_width(layout, games, area);
}

void place_arcade(HomeLayout& layout, Items items, Rect area) {
    const int scale = area.size().holds({150, 50}) ? 2 : 1;
    const int pitch = area.height >= 28 ? 2 : 1;
    const int foot = (static_cast<int>(button_rows(items).size()) - 1) * pitch + 1;
    const int gap = area.height > smallest_card.height + logo_rows + foot + 3 ? 1 : 0;
    const int top =
        std::min((logo_rows + 2) * scale, area.height - smallest_card.height - gap - foot);
    // Pictures are made of parts three rows high, within a frame and a caption of four.
    const int tallest = area.size().holds({100, 32}) ? area.width / 21 * 3 + 1 : 13;
    const int cards = std::min(tallest, area.height - top - gap - foot);
    const Rect page = area.centred({area.width, top + cards + gap + foot});
    layout.logo = page.top_rows(top).centred({page.width, logo_rows * scale});
    place_cards(layout, items, page.below(top).top_rows(cards));
    place_buttons(layout, items, page.below(top + cards + gap), pitch);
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
    const int games = static_cast<int>(row_of(items, Kind::game).size());
    const int foot = static_cast<int>(button_rows(items).size());
    const bool has_cards = area.size().holds(
        {smallest_card.width * games, smallest_card.height + logo_rows + foot + 1});
    (has_cards ? place_arcade : place_list)(layout, items, area);
    return layout;
}

}  // namespace arcade::home
