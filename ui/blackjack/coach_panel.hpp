#pragma once

#include <optional>

#include "engine/blackjack/review/review.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::blackjack {

/// What the coach has to show. It is taken when the cards are at rest, so it gives none away.
struct Coaching {
    /// Empty while cards are moving, or it is being worked out.
    Assessment assessment;
    /// The method's move, in a round that has been assessed.
    std::optional<CasinoMove> wanted;
    /// Empty while the player keeps it.
    std::optional<HiLo> count;
    Tray tray;
    Method method = Method::chart;
    Score score;
};

void draw_coach_panel(kit::Canvas& canvas, kit::Rect panel, const Coaching& coaching);

/// The same in two rows, for a table with no room beside it.
void draw_coach_strip(kit::Canvas& canvas, kit::Rect strip, const Coaching& coaching);

}  // namespace arcade::blackjack
