#pragma once

#include "ui/blackjack/art/card_art.hpp"

namespace arcade::blackjack {

/// Where a hand's cards lie in an area: side by side if there is room, then overlapping so that
/// every index shows, then in more rows.
class Fan {
public:
    Fan(kit::Rect area, int cards, CardSize size);

    /// The largest size, up to `largest`, at which every index shows.
    [[nodiscard]] static CardSize size_for(kit::Size area, int cards, CardSize largest);

    /// The least width for one row of so many cards.
    [[nodiscard]] static int width_for(int cards, CardSize size);

    [[nodiscard]] CardSize size() const { return size_; }
    [[nodiscard]] kit::Point corner(int index) const;
    /// Of a row.
    [[nodiscard]] int width() const { return size_of(size_).width + (per_row_ - 1) * step_; }
    /// When so many cards lie there.
    [[nodiscard]] Overlap overlap(int index, int cards) const;

private:
    kit::Rect area_;
    CardSize size_;
    int per_row_;
    int step_;
};

}  // namespace arcade::blackjack
