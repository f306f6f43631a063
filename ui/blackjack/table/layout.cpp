#include "ui/blackjack/table/layout.hpp"

#include <numeric>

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

/// Wider than the gap between a hand's own cards, where there is room.
int gap_between_hands(int row_width) {
    return std::clamp(row_width / 24, 1, 3);
}

struct Shares {
    CardSize size = CardSize::small;
    /// Each includes the gap after it.
    std::vector<int> widths;
};

/// The largest cards at which every hand fits in one row. Failing that, each gets an equal share.
Shares share_out(const TableState& table, int row_width, CardSize largest) {
    constexpr int narrowest_label = 8;
    const int hands = static_cast<int>(table.hands.size());
    for (CardSize size = largest; size >= CardSize::small; size = smaller(size)) {
        std::vector<int> widths;
        for (const ShownHand& hand : table.hands) {
            // A hand that awaits its second card keeps room for it.
            const int count = std::max(2, static_cast<int>(hand.cards.size()));
            widths.push_back(std::max(narrowest_label, Fan::width_for(count, size)) +
                             gap_between_hands(row_width));
        }
        const int spare = row_width - std::reduce(widths.begin(), widths.end());
        if (spare >= 0) {
            for (int& width : widths) {
                width += std::min(spare / hands, 2 * size_of(size).width);
            }
            return {size, widths};
        }
    }
    return {CardSize::small, std::vector(hands, row_width / hands)};
}

}  // namespace

TableLayout::TableLayout(kit::Rect area, const kit::Look& look)
    : cards(largest_cards(area.size(), look)),
      shoe_cards(std::max(CardSize::small, smaller(cards))) {
    const auto [width, height] = size_of(cards);
    const int gap = area.height >= 2 * height + rows_of_text + 6 ? 1 : 0;
    const int shoe_width = size_of(shoe_cards).width + 2;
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
    splits = {page.x, bottom.y, page.width + gap_between_hands(page.width), height};
    buttons = page.row(bottom.bottom() - page.y + gap);
    remark = buttons.row(1 + gap);
}

kit::Rect TableLayout::hand_area(const TableState& table, int index) const {
    if (index == dealer_hand || table.hands.size() == 1) {
        return index == dealer_hand ? dealer : player;
    }
    const std::vector<int> widths = share_out(table, splits.width, cards).widths;
    const int left = splits.x + (splits.width - std::reduce(widths.begin(), widths.end())) / 2;
    return {std::reduce(widths.begin(), widths.begin() + index, left), splits.y,
            widths[index] - gap_between_hands(splits.width), splits.height};
}

Fan TableLayout::fan(const TableState& table, int index) const {
    const kit::Rect area = hand_area(table, index);
    const int count = static_cast<int>(table.hand(index).cards.size());
    if (index == dealer_hand || table.hands.size() == 1) {
        return {area, count, Fan::size_for(area.size(), count, cards)};
    }
    const CardSize size =
        Fan::size_for(area.size(), count, share_out(table, splits.width, cards).size);
    // A split hand always overlaps, so that it cannot be taken for part of the next.
    const int width = size_of(size).width;
    const int overlapped = width + (count - 1) * std::max(4, width / 2 + 1);
    return {area.left_columns(std::min(area.width, overlapped)), count, size};
}

kit::Rect TableLayout::indented(kit::Rect row, int width) const {
    return row.right_columns(std::min(row.width, std::max(width, row.right() - player.x)));
}

}  // namespace arcade::blackjack
