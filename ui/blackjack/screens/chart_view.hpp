#pragma once

#include <optional>
#include <vector>

#include "engine/blackjack/coach/chart_text.hpp"
#include "engine/blackjack/counting/indices.hpp"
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

struct ChartView {
    const Chart& chart;
    /// A cell that has one of these shows its count in place of its letters.
    std::optional<Indices> indices;
    ChartCursor cursor;

    [[nodiscard]] std::vector<Index> indices_in(const std::optional<Situation>& cell) const {
        return indices ? indices->in_cell(cell) : std::vector<Index>{};
    }
};

/// All three sections if they fit, or else the cursor's, in an area of at least 40x14.
void draw_chart(kit::Canvas& canvas, kit::Rect area, const ChartView& view);

}  // namespace arcade::blackjack
