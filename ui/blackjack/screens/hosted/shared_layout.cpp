#include <algorithm>

#include "ui/blackjack/screens/hosted/shared_view.hpp"
#include "ui/blackjack/screens/side_panel.hpp"

namespace arcade::blackjack {
namespace {

constexpr int width_for_a_row = 72;
constexpr int least_table_height = 12;
constexpr int strip_height = 2;
constexpr int coach_height = 20;

/// A line for the name, the cards, and a line for the total.
constexpr int chair_height(CardSize cards) {
    return size_of(cards).height + 2;
}

bool has_side(kit::Size area) {
    return area.holds({108, 26});
}

kit::Rect page_of(kit::Rect area) {
    return area.centred({area.height >= 56 ? 204 : 132, area.height});
}

kit::Rect cloth_of(kit::Rect area, SharedLayout::Extras extras) {
    if (has_side(area.size()) && (extras.chat || extras.coach)) {
        return page_of(area).left_columns(page_of(area).width - panel_width - 2);
    }
    return area.top_rows(area.height - (extras.coach ? strip_height : 0));
}

int band_height(kit::Size cloth) {
    const int spare = cloth.height - least_table_height;
    if (cloth.width < width_for_a_row) {
        const int two_rows = 2 * chair_height(CardSize::small);
        const int summary_rows = spare >= 2 ? 2 : 0;
        return spare >= two_rows ? two_rows : summary_rows;
    }
    if (cloth.holds({140, 56})) {
        return chair_height(CardSize::normal) + 1;
    }
    if (cloth.height >= 30) {
        return chair_height(CardSize::medium) + 1;
    }
    return spare >= chair_height(CardSize::small) ? chair_height(CardSize::small)
                                                  : std::clamp(spare, 0, 1);
}

}  // namespace

SharedLayout::SharedLayout(kit::Rect area, const kit::Appearance& appearance, Extras extras)
    : cloth(cloth_of(area, extras)), table(cloth.below(band_height(cloth.size())), appearance) {
    const int band = band_height(cloth.size());
    others = {table.middle.x, table.middle.y - band, table.middle.width, band};
    table.dealer.y -= band;
    table.shoe.y -= band;
    if (table.tray) {
        table.tray->y -= band;
    }
    if (table.rail) {
        table.rail->y -= band;
        table.rail->height += band;
    }

    if (has_side(area.size())) {
        const kit::Rect side = page_of(area)
                                   .right_columns(panel_width + 1)
                                   .left_columns(panel_width)
                                   .centred({panel_width, std::min(area.height - 2, 40)});
        coach_panel = extras.coach ? std::optional(side.top_rows(coach_height)) : std::nullopt;
        chat = extras.chat ? std::optional(side.below(extras.coach ? coach_height + 1 : 0))
                           : std::nullopt;
        return;
    }
    coach_strip = extras.coach ? std::optional(area.bottom_rows(strip_height)) : std::nullopt;
    if (extras.chat && fits_chat(area.size())) {
        // It takes the tray's place, and leaves room for the dealer's label.
        constexpr int chat_width = 21;
        constexpr int label_width = 10;
        chat = {table.middle.x, table.dealer.y, chat_width, table.dealer.height};
        table.tray.reset();
        table.dealer =
            table.dealer.right_columns(table.dealer.right() - chat->right() - label_width);
    }
}

bool SharedLayout::fits_chat(kit::Size area) {
    return area.holds({76, 18});
}

bool SharedLayout::chairs_in_a_row() const {
    return cloth.width >= width_for_a_row;
}

kit::Rect SharedLayout::chair(int index, int count) const {
    const int columns = chairs_in_a_row() ? count : 2;
    const int height = chairs_in_a_row() ? others.height : others.height / 2;
    // A tall band begins with a blank row.
    const int margin = height > chair_height(CardSize::small) ? 1 : 0;
    const int gap = others.width / columns >= 19 ? 2 : 1;
    const int pitch = (others.width + gap) / columns;
    return {others.x + index % columns * pitch, others.y + index / columns * height + margin,
            pitch - gap, height - margin};
}

}  // namespace arcade::blackjack
