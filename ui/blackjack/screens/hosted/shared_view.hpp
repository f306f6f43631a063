#pragma once

#include <optional>

#include "ui/blackjack/art/layout.hpp"
#include "ui/blackjack/screens/hosted/shared_scene.hpp"

namespace arcade::blackjack {

/// The solo table's layout, with a band for the other players between the dealer and the guest.
struct SharedLayout {
    /// What is wanted besides the table.
    struct Extras {
        bool chat = false;
        bool coach = false;
    };

    SharedLayout(kit::Rect area, const kit::Appearance& appearance, Extras extras);

    /// Whether an area of that size has a place for the chat.
    [[nodiscard]] static bool fits_chat(kit::Size area);

    /// Whether the band is one row of chairs. Otherwise it has two rows of two.
    [[nodiscard]] bool chairs_in_a_row() const;
    /// The place of one of so many chairs. It may be a single line, or have no height at all.
    [[nodiscard]] kit::Rect chair(int index, int count) const;

    /// Beside the table, or else in two rows under it.
    std::optional<kit::Rect> coach_panel;
    std::optional<kit::Rect> coach_strip;
    std::optional<kit::Rect> chat;
    /// All that is not the coach's, nor beside the table.
    kit::Rect cloth;
    kit::Rect others;
    TableLayout table;
};

/// Draws on cloth that is already there.
void draw_shared_table(kit::Canvas& canvas, const SharedLayout& layout, const TableArt& art,
                       const SharedScene& shared);

}  // namespace arcade::blackjack
