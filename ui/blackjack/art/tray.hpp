#pragma once

#include "engine/blackjack/shoe.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::blackjack {

inline constexpr int tray_width = 6;

/// Whether a tray of this height has a row for each deck, so that half decks can be told apart.
[[nodiscard]] constexpr bool is_legible(Tray tray, int height) {
    return height > tray.decks;
}

/// The discards from the side, standing on the area's last row. Where it is legible, a number
/// marks the height of each deck.
void draw_tray(kit::Canvas& canvas, kit::Rect area, Tray tray);

}  // namespace arcade::blackjack
