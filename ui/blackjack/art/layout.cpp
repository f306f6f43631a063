#include "ui/blackjack/art/layout.hpp"

#include <numeric>

#include "ui/blackjack/art/chips.hpp"
#include "ui/blackjack/art/tray.hpp"

namespace arcade::blackjack {
namespace {

/// Room for "Blackjack" and a space.
constexpr int label_width = 10;
constexpr int rows_of_text = 4;

CardSize largest_cards(kit::Size area, const kit::Appearance& appearance) {
    CardSize size = appearance.pixels() ? CardSize::large : CardSize::normal;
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

/// How split hands share their row.
struct SplitRow {
    struct Share {
        CardSize size = CardSize::small;
        int width = 0;
    };

    std::vector<Share> shares;
    /// After each hand's cards. It is 0 where there are no chips.
    int pile_width = 0;
    int gap = 0;

    [[nodiscard]] int count() const { return static_cast<int>(shares.size()); }

    /// From the first hand's left edge to that hand's.
    [[nodiscard]] int offset_of(int index) const {
        return std::transform_reduce(shares.begin(), shares.begin() + index,
                                     index * (pile_width + gap), std::plus{},
                                     [](const Share& share) { return share.width; });
    }
    [[nodiscard]] int width() const { return offset_of(count()) - gap; }
};

constexpr int narrowest_label = 8;
/// With less, cards that lie side by side could be taken for part of the next hand.
constexpr int clear_gap = 3;

int width_side_by_side(int cards, CardSize size) {
    return cards * (size_of(size).width + 1) - 1;
}

SplitRow tightest_row(const TableState& table, int gap, CardSize in_play, CardSize waiting) {
    SplitRow row{.gap = gap};
    for (int index = 0; const ShownHand& hand : table.hands) {
        const CardSize size = index++ == table.active() ? in_play : waiting;
        row.shares.push_back(
            {size, std::max(narrowest_label, Fan::width_for(places_for(hand), size))});
    }
    return row;
}

/// Every hand that has a covered card grows by the same amount, so that like hands look alike.
void uncover_cards(SplitRow& row, const TableState& table, int width) {
    for (SplitRow wider = row; wider.width() <= width;) {
        row = wider;
        for (int index = 0; SplitRow::Share & share : wider.shares) {
            const int places = places_for(table.hands[index++]);
            const int overlap = row.gap < clear_gap ? 2 * (places - 1) : 0;
            share.width += share.width < width_side_by_side(places, share.size) - overlap ? 1 : 0;
        }
        if (wider.width() == row.width()) {
            return;
        }
    }
}

/// Spare room goes to chips, if it would do for hands of two cards, then to uncovering the cards,
/// and then to the gaps.
SplitRow spread_out(SplitRow row, const TableState& table, int width, CardSize size) {
    const int pile = pile_size.width + 1;
    const int with_chips = row.count() * (width_side_by_side(2, size) + pile + row.gap) - row.gap;
    if (size >= CardSize::medium && with_chips <= width &&
        row.width() + row.count() * pile <= width) {
        row.pile_width = pile;
    }
    uncover_cards(row, table, width);
    row.gap += std::min((width - row.width()) / row.count(), size_of(size).width / 2);
    return row;
}

/// The largest cards at which every hand fits in one row, the hand in play shrinking last. Failing
/// that, each gets an equal share.
SplitRow share_out(const TableState& table, int width, CardSize largest) {
    const int gap = gap_between_hands(width);
    for (CardSize size = largest; size >= CardSize::small; size = smaller(size)) {
        for (const CardSize waiting : {size, std::max(CardSize::small, smaller(size))}) {
            if (SplitRow row = tightest_row(table, gap, size, waiting); row.width() <= width) {
                return spread_out(std::move(row), table, width, size);
            }
        }
    }
    const int hands = static_cast<int>(table.hands.size());
    return {.shares = std::vector(hands, SplitRow::Share{.width = (width + gap) / hands - gap}),
            .gap = gap};
}

}  // namespace

TableLayout::TableLayout(kit::Rect area, const kit::Appearance& appearance)
    : cards(largest_cards(area.size(), appearance)),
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
    splits = {page.x, bottom.y, page.width, height};
    remark = page.bottom_rows(1);
    buttons = roomy ? page.bottom_rows(5).top_rows(3) : remark.row(-1);
}

kit::Rect TableLayout::hand_area(const TableState& table, int index) const {
    if (index == dealer_hand || table.hands.size() == 1) {
        return index == dealer_hand ? dealer : player;
    }
    const SplitRow row = share_out(table, splits.width, cards);
    return {splits.centred({row.width(), 1}).x + row.offset_of(index), splits.y,
            row.shares[index].width + row.pile_width, splits.height};
}

std::optional<kit::Rect> TableLayout::pile(const TableState& table, int index) const {
    if (share_out(table, splits.width, cards).pile_width == 0) {
        return std::nullopt;
    }
    return hand_area(table, index).right_columns(pile_size.width);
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
    const SplitRow::Share share = share_out(table, splits.width, cards).shares[index];
    area.width = share.width;
    return {area, count, Fan::size_for(area.size(), count, share.size)};
}

kit::Rect TableLayout::label(const TableState& table, int index) const {
    const kit::Point first = fan(table, index).corner(0);
    return {first.x - label_width, first.y, label_width - 1, size_of(cards).height};
}

}  // namespace arcade::blackjack
