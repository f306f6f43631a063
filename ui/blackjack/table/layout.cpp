#include "ui/blackjack/table/layout.hpp"

namespace arcade::blackjack {
namespace {

/// Room for "Blackjack" and a space.
constexpr int label_width = 10;
constexpr int rows_of_text = 4;

CardSize largest_cards(kit::Size area, const kit::Look& look) {
    CardSize size = look.pixels() ? CardSize::large : CardSize::normal;
    while (size > CardSize::small && !area.holds({label_width + 4 * size_of(size).width,
                                                  2 * size_of(size).height + rows_of_text})) {
        size = smaller(size);
    }
    return size;
}

}  // namespace

TableLayout::TableLayout(kit::Rect area, const kit::Look& look)
    : cards(largest_cards(area.size(), look)) {
    const auto [width, height] = size_of(cards);
    const int gap = area.height >= 2 * height + rows_of_text + 6 ? 1 : 0;
    const int shoe_width = size_of(smaller(cards)).width + 2;
    const kit::Rect page = area.inset(area.width > 50 ? 2 : 1, 0)
                               .centred({8 * (width + 1), 2 * height + rows_of_text + 4 * gap});
    const kit::Rect stage = page.centred({label_width + 4 * (width + 1) + shoe_width, page.height});

    const kit::Rect top = stage.top_rows(height);
    dealer_label = top.left_columns(label_width - 1);
    shoe = top.right_columns(shoe_width);
    dealer = {top.x + label_width, top.y, top.width - label_width - shoe_width - 1, height};
    message = page.below(height + gap).top_rows(2);

    const kit::Rect bottom = stage.below(height + 2 + gap).top_rows(height);
    player_label = bottom.left_columns(label_width - 1);
    player = bottom.right_columns(bottom.width - label_width);
    splits = {page.x, bottom.y, page.width + 1, height};
    buttons = page.row(bottom.bottom() - page.y + gap);
    remark = buttons.row(1 + gap);
}

kit::Rect TableLayout::hand_area(int seat, int hands) const {
    if (seat == dealer_seat || hands == 1) {
        return seat == dealer_seat ? dealer : player;
    }
    const int pitch = std::min(splits.width / hands, 3 * (size_of(cards).width + 1));
    const kit::Rect row = splits.centred({pitch * hands, splits.height});
    // Cards of one hand are a column apart at most, so hands are further apart where they can be.
    return {row.x + seat * pitch, row.y, pitch - (pitch > 20 ? 3 : 1), row.height};
}

Fan TableLayout::fan(const Tableau& table, int seat) const {
    const auto count = [](const Seat& held) { return static_cast<int>(held.cards.size()); };
    const kit::Rect area = hand_area(seat, static_cast<int>(table.hands.size()));
    const int most =
        seat == dealer_seat ? count(table.dealer) : count(std::ranges::max(table.hands, {}, count));
    return {area, count(table.seat(seat)), Fan::size_for(area.size(), std::max(most, 2), cards)};
}

kit::Rect TableLayout::indented(kit::Rect row, int width) const {
    return row.right_columns(std::min(row.width, std::max(width, row.right() - player.x)));
}

}  // namespace arcade::blackjack
