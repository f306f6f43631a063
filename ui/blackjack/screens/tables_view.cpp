#include "ui/blackjack/screens/tables_view.hpp"

#include <algorithm>
#include <array>

#include "ui/blackjack/art/chips.hpp"
#include "ui/blackjack/art/picture.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

void draw_casino_cloth(kit::Canvas& canvas, kit::Rect cloth) {
    constexpr std::array<Face, 2> cards{Card{Rank::ace, Suit::spades},
                                        Card{Rank::king, Suit::hearts}};
    if (cloth.height >= size_of(CardSize::normal).height + pile_size.height) {
        ChipArt().draw_pile(canvas,
                            cloth.bottom_rows(pile_size.height + (cloth.height > 14 ? 1 : 0))
                                .top_rows(pile_size.height),
                            {.stake = default_bet, .doubled = true}, true);
        cloth.height -= pile_size.height;
    }
    draw_hand(canvas, cloth, cards);
}

void draw_house_cloth(kit::Canvas& canvas, kit::Rect cloth) {
    constexpr std::array<Face, 2> cards{Card{Rank::queen, Suit::clubs},
                                        Card{Rank::jack, Suit::diamonds}};
    if (cloth.height >= size_of(CardSize::normal).height + pile_size.height) {
        cloth.height -= pile_size.height;
        canvas.line(cloth.row(cloth.height + 1), "DEALER DRAWS TO 18", "felt.line",
                    kit::Align::centre);
    }
    draw_hand(canvas, cloth, cards);
}

void draw_table_choice(kit::Canvas& canvas, kit::Rect box, const TablesView& view, int index) {
    const bool selected = index == view.selected;
    kit::draw_frame(canvas, box, selected ? "accent" : "outline",
                    selected ? kit::Border::heavy : kit::Border::light);
    const kit::Rect caption = box.inset(1, 1).bottom_rows(2);
    const kit::Rect cloth = box.inset(1, 1).top_rows(caption.y - box.y - 1);
    canvas.fill(cloth, "felt");
    (index == 0 ? draw_casino_cloth : draw_house_cloth)(canvas, cloth.inset(1, 0));

    const std::string_view role = selected ? "selected" : "title";
    canvas.fill(caption.row(0), role);
    const kit::Point start = canvas.line(caption, view.labels[index], role, kit::Align::centre);
    if (selected) {
        canvas.rest_cursor(start);
    }
    canvas.line(caption.row(1), index == 0 ? "Bets and a coach" : "Just the cards", "dim",
                kit::Align::centre);
}

void draw_table_links(kit::Canvas& canvas, kit::Rect row, const TablesView& view) {
    const std::span<const std::string_view> links = view.labels.subspan(TablesView::tables);
    const int gaps = static_cast<int>(links.size()) - 1;
    int width = 0;
    for (const std::string_view link : links) {
        width += kit::width_of(link) + 2;
    }
    const int gap = std::clamp((row.width - width) / gaps, 0, 3);
    kit::Point point = row.centred({width + gap * gaps, 1}).origin();
    for (int index = TablesView::tables; const std::string_view link : links) {
        point = kit::draw_button(canvas, point, link, index++ == view.selected);
        point.x += gap;
    }
}

}  // namespace

void draw_tables(kit::Canvas& canvas, kit::Rect area, const TablesView& view) {
    const kit::Page page = kit::lay_out_page(area, {136, 33});
    kit::draw_title(canvas, page, title);
    const int margin = page.body.width >= 60 && !page.large() ? 2 : 0;
    const kit::Rect body =
        page.body.inset(margin, 0).centred({page.body.width, page.large() ? 33 : 26});
    const int gap = body.height >= 23 ? 1 : 0;
    const kit::Rect explanation = body.bottom_rows(2).inset(1, 0);
    const kit::Rect links = body.row(body.height - explanation.height - gap - 1);
    const kit::Rect tables = body.top_rows(links.y - body.y - gap);
    const int width = (tables.width - (tables.width >= 60 ? 2 : 0)) / 2;
    draw_table_choice(canvas, tables.left_columns(width), view, 0);
    draw_table_choice(canvas, tables.right_columns(width), view, 1);
    draw_table_links(canvas, links, view);
    kit::draw_paragraph(canvas, explanation, view.explanation, "dim", kit::Align::centre);
}

}  // namespace arcade::blackjack
