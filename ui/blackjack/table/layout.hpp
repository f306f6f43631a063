#pragma once

#include "ui/blackjack/table/fan.hpp"
#include "ui/blackjack/table/table_state.hpp"

namespace arcade::blackjack {

/// Where everything goes on a table of at least 40x12.
struct TableLayout {
    TableLayout(kit::Rect area, const kit::Look& look);

    /// The room for one hand. Split hands share their row by how long they are.
    [[nodiscard]] kit::Rect hand_area(const TableState& table, int index) const;

    [[nodiscard]] Fan fan(const TableState& table, int index) const;

    /// The part of a row in which text of that width starts above the first card, if it can.
    [[nodiscard]] kit::Rect indented(kit::Rect row, int width) const;

    CardSize cards;
    /// The shoe is further away, so its cards are smaller until they land.
    CardSize shoe_cards;
    kit::Rect dealer_label;
    kit::Rect dealer;
    kit::Rect shoe;
    /// Two rows between the dealer and the player. Split hands have their labels in the second.
    kit::Rect message;
    kit::Rect player_label;
    kit::Rect player;
    /// The player's row at its widest, which split hands share.
    kit::Rect splits;
    kit::Rect buttons;
    kit::Rect remark;
};

}  // namespace arcade::blackjack
