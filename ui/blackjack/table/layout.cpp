#include "ui/blackjack/table/layout.hpp"

#include <numeric>

#include "ui/blackjack/table/chips.hpp"
#include "ui/blackjack/table/tray.hpp"

namespace arcade::blackjack {
namespace {

/// Room for "Blackjack" and a space.
constexpr int label_width = 10;
constexpr int rows_of_text = 4;

CardSize largest_cards(kit::Size area, const kit::Look& look) {
    CardSize size = look.pixels() ? CardSize::large : CardSize::normal;
    while (size > CardSize::small && !area.holds({label_width + 3 * size_of(size).width + 6,
                                                  2 * size_of(size).height + rows_of_text})) {
        size = smaller(size);
    }
    return size;
}

/// Wider than the gap between a hand's own cards, where there is room.
int gap_between_hands(int row_width) {
    return std::clamp(row_width / 24, 1, 3);
}

/// A hand that awaits its second card keeps room for it.
int places_for(const ShownHand& hand) {
    return std::max(2, static_cast<int>(hand.cards.size()));
}

/// One split hand's part of the row. Its width includes the gap after it.
struct Share {
    CardSize size = CardSize::small;
    int width = 0;
};

int width_of_all(std::span<const Share> shares) {
    return std::transform_reduce(shares.begin(), shares.end(), 0, std::plus{},
                                 [](const Share& share) { return share.width; });
}

std::vector<Share> least_shares(const TableState& table, int row_width, CardSize in_play,
                                CardSize waiting) {
    constexpr int narrowest_label = 8;
    std::vector<Share> shares;
    for (int index = 0; const ShownHand& hand : table.hands) {
        const CardSize size = index++ == table.active() ? in_play : waiting;
        shares.push_back({size, std::max(narrowest_label, Fan::width_for(places_for(hand), size)) +
                                    gap_between_hands(row_width)});
    }
    return shares;
}

/// The largest cards at which every hand fits in one row, the hand in play shrinking last. Failing
/// that, each gets an equal share.
std::vector<Share> share_out(const TableState& table, int row_width, CardSize largest) {
    const int hands = static_cast<int>(table.hands.size());
    for (CardSize size = largest; size >= CardSize::small; size = smaller(size)) {
        for (const CardSize waiting : {size, std::max(CardSize::small, smaller(size))}) {
            std::vector<Share> shares = least_shares(table, row_width, size, waiting);
            if (const int spare = row_width - width_of_all(shares); spare >= 0) {
                for (Share& share : shares) {
                    share.width += std::min(spare / hands, size_of(size).width);
                }
                return shares;
            }
        }
    }
    return std::vector(hands, Share{CardSize::small, row_width / hands});
}

}  // namespace

TableLayout::TableLayout(kit::Rect area, const kit::Look& look)
    : cards(largest_cards(area.size(), look)),
      shoe_cards(std::max(CardSize::small, smaller(cards))) {
    const auto [width, height] = size_of(cards);
    const bool roomy = area.height >= 2 * height + 11;
    const int middle_rows = roomy ? 5 : 2;
    const kit::Rect page = area.inset(1, 0).centred(
        {std::max(78, 7 * (width + 1)), 2 * height + (roomy ? 11 : rows_of_text)});
    if (area.size().holds({page.width + 8, page.height + 2})) {
        rail = page.inset(-3, -1);
    }

    const kit::Rect top = page.top_rows(height);
    shoe = top.right_columns(size_of(shoe_cards).width + 2);
    if (page.width >= std::max(70, 5 * width)) {
        tray = top.left_columns(tray_width);
    }
    const int left = label_width + (tray ? tray_width + 1 : 0);
    dealer = {top.x + left, top.y, top.width - left - shoe.width - 1, height};
    middle = page.below(height).top_rows(middle_rows);

    const kit::Rect bottom = page.below(height + middle_rows).top_rows(height);
    spot = bottom.right_columns(height >= spot_size.height ? std::max(spot_size.width, shoe.width)
                                                           : shoe.width + 1);
    // It keeps near the hand, which has room for three cards in the middle of the table.
    spot.x = std::min(spot.x, middle.centred({3 * (width + 1), 1}).right() + 2);
    player = {bottom.x + label_width, bottom.y, spot.x - bottom.x - label_width - 1, height};
    splits = {page.x, bottom.y, page.width + gap_between_hands(page.width), height};
    remark = page.bottom_rows(1);
    buttons = roomy ? page.bottom_rows(5).top_rows(3) : remark.row(-1);
}

kit::Rect TableLayout::hand_area(const TableState& table, int index) const {
    if (index == dealer_hand || table.hands.size() == 1) {
        return index == dealer_hand ? dealer : player;
    }
    const std::vector<Share> shares = share_out(table, splits.width, cards);
    const int left = splits.x + (splits.width - width_of_all(shares)) / 2;
    return {left + width_of_all(std::span(shares).first(index)), splits.y,
            shares[index].width - gap_between_hands(splits.width), splits.height};
}

Fan TableLayout::fan(const TableState& table, int index) const {
    kit::Rect area = hand_area(table, index);
    const int count = places_for(table.hand(index));
    if (index == dealer_hand || table.hands.size() == 1) {
        const CardSize size = Fan::size_for(area.size(), count, cards);
        const int width = Fan(area, count, size).width();
        area.x = std::clamp(middle.centred({width, 1}).x, area.x,
                            std::max(area.x, area.right() - width));
        return {area.left_columns(width), count, size};
    }
    const CardSize size =
        Fan::size_for(area.size(), count, share_out(table, splits.width, cards)[index].size);
    // A split hand always overlaps, so that it cannot be taken for part of the next.
    const int width = size_of(size).width;
    const int overlapped = width + (count - 1) * std::max(4, width / 2 + 1);
    return {area.left_columns(std::min(area.width, overlapped)), count, size};
}

kit::Rect TableLayout::label(const TableState& table, int index) const {
    const kit::Point first = fan(table, index).corner(0);
    return {first.x - label_width, first.y, label_width - 1, size_of(cards).height};
}

}  // namespace arcade::blackjack
