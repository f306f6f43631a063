#pragma once

#include "ui/blackjack/online/shared_layout.hpp"
#include "ui/blackjack/online/shared_scene.hpp"

namespace arcade::blackjack {

/// Draws on cloth that is already there.
void draw_shared_table(kit::Canvas& canvas, const SharedLayout& layout, const TableArt& art,
                       const SharedScene& shared);

}  // namespace arcade::blackjack
