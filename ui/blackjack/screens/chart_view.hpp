#pragma once

#include "engine/blackjack/coach/chart_text.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::blackjack {

/// A cell as it is laid out. The columns are the up cards from 2 to the ace.
struct ChartCursor {
    static constexpr int columns = chart_columns;

    int section = 0;
    int row = 0;
    int column = 0;

    [[nodiscard]] static ChartCursor at(const Situation& situation);
    [[nodiscard]] Situation situation() const;

    bool operator==(const ChartCursor&) const = default;
};

/// All three sections if they fit, or else the cursor's, in an area of at least 40x14.
void draw_chart(kit::Canvas& canvas, kit::Rect area, const Chart& chart, ChartCursor cursor);

}  // namespace arcade::blackjack
