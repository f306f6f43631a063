#pragma once

#include <optional>

#include "ui/blackjack/art/fan.hpp"
#include "ui/blackjack/art/table_state.hpp"

namespace arcade::blackjack {

/// Where everything goes on a table of at least 40x12.
struct TableLayout {
    TableLayout(kit::Rect area, const kit::Appearance& appearance);

    /// The room for one hand. Split hands share their row by how long they are.
    [[nodiscard]] kit::Rect hand_area(const TableState& table, int index) const;

    /// Where a split hand's chips lie, if the row has room for them.
    [[nodiscard]] std::optional<kit::Rect> pile(const TableState& table, int index) const;

    /// The dealer's cards and a lone hand's lie in the middle of the table.
    [[nodiscard]] Fan fan(const TableState& table, int index) const;

    /// Beside the first card of the dealer's hand or of a lone one.
    [[nodiscard]] kit::Rect label(const TableState& table, int index) const;

    CardSize cards;
    /// The shoe is further away, so its cards are smaller until they land.
    CardSize shoe_cards;
    /// The table's edge, where there is room to show it.
    std::optional<kit::Rect> rail;
    kit::Rect dealer;
    kit::Rect shoe;
    /// Across from the shoe, if there is room.
    std::optional<kit::Rect> tray;
    /// Between the dealer and the player. The message has its last two rows, of which split hands
    /// take the second for their labels. The cloth's lettering gets what is left.
    kit::Rect middle;
    kit::Rect player;
    /// Where a lone hand's chips lie.
    kit::Rect spot;
    /// The player's row at its widest, which split hands share.
    kit::Rect splits;
    kit::Rect buttons;
    kit::Rect remark;
};

}  // namespace arcade::blackjack
