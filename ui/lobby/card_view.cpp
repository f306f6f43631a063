#include "ui/lobby/card_view.hpp"

#include <algorithm>

#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::hosted {
namespace {

void draw_card_row(kit::Canvas& canvas, kit::Rect place, const Card::Row& row, bool on_felt) {
    // A name may be cut short for its figure, but not beyond knowing.
    constexpr int least_text = 8;
    const std::string label = row.label(canvas.appearance().marks());
    const int room = place.width - width_of(row.figure) - 1;
    const bool has_figure = !row.figure.empty() && room >= std::min(least_text, width_of(label));
    canvas.line(has_figure ? place.left_columns(room) : place, label,
                on_felt ? "felt.text" : row.role);
    if (has_figure) {
        canvas.line(place, row.figure, on_felt ? "felt.title" : "dim", kit::Align::right);
    }
}

void draw_card_inside(kit::Canvas& canvas, kit::Rect area, const Card& card) {
    constexpr int widest_rows = 26;
    const kit::Canvas::Clip clip(canvas, area);
    if (card.on_felt) {
        canvas.fill(area, "felt");
        area = area.inset(1, 0);
    }
    const bool has_picture = card.picture && area.size().holds(card.picture_size);
    const int indent = has_picture ? card.picture_size.width + 1 : 0;
    area = area.centred({indent + widest_rows, area.height});
    if (has_picture) {
        card.picture(canvas, area.left_columns(indent - 1).centred(card.picture_size));
    }
    const kit::Rect rows = area.right_columns(area.width - indent)
                               .centred({widest_rows, static_cast<int>(card.rows.size())});
    for (int index = 0; index < rows.height && rows.width > 2; ++index) {
        draw_card_row(canvas, rows.row(index), card.rows[index], card.on_felt);
    }
}

}  // namespace

void draw_framed_card(kit::Canvas& canvas, kit::Rect box, const Card& card,
                      const CardLabel& label) {
    const bool stands_out = !label.role.empty();
    kit::draw_frame(canvas, box, stands_out ? "popup.frame" : "outline");
    const kit::Rect edge = box.inset(1, 0);
    canvas.line(edge, " " + kit::shorten(label.title, edge.width - 2) + " ",
                stands_out ? label.role : "title");
    if (const std::string_view caption = parts_that_fit(label.caption, edge.width - 2);
        !caption.empty()) {
        canvas.line(edge.bottom_rows(1), " " + std::string(caption) + " ", "dim",
                    kit::Align::right);
    }
    draw_card_inside(canvas, box.inset(card.on_felt ? 1 : 2, 1), card);
}

void draw_bare_card(kit::Canvas& canvas, kit::Rect area, Card card, const CardLabel& label) {
    // A table's rows have the names that its title would repeat.
    const std::string_view title =
        card.on_felt && !label.caption.empty() ? label.caption : label.title;
    card.rows.insert(card.rows.begin(), {std::string(title), "", "title"});
    draw_card_inside(canvas, area, card);
}

std::string_view parts_that_fit(std::string_view detail, int width) {
    while (!detail.empty() && width_of(detail) > width) {
        const std::size_t comma = detail.rfind(',');
        detail = detail.substr(0, comma == std::string_view::npos ? 0 : comma);
    }
    return detail;
}

}  // namespace arcade::hosted
