#pragma once

#include "engine/blackjack/review/review.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::blackjack {

/// What the coach has to show. It is taken when the cards are at rest, so it gives none away.
struct Coaching {
    /// Empty while cards are moving, or it is being worked out.
    Assessment assessment;
    HiLo count;
    int cards_left = 0;
    int shoe_size = 1;
    std::int64_t best_plays = 0;
    std::int64_t decisions = 0;

    [[nodiscard]] static Coaching of(const CasinoGame& game, const Assessment& assessment);
};

void draw_coach_panel(kit::Canvas& canvas, kit::Rect panel, const Coaching& coaching);

/// The same in two rows, for a table with no room beside it.
void draw_coach_strip(kit::Canvas& canvas, kit::Rect strip, const Coaching& coaching);

}  // namespace arcade::blackjack
