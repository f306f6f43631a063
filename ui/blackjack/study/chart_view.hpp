#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/coach/chart.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::blackjack {

/// One of the chart's three tables.
struct ChartTable {
    Situation::Shape shape;
    std::string_view title;
    /// From the top down: totals, or the values of pairs with the ace as 11.
    int first;
    int last;

    [[nodiscard]] constexpr int rows() const { return last - first + 1; }
};

/// Under any rules, a hard total below 7 is played like 7, and one above 18 like 18.
inline constexpr std::array<ChartTable, 3> chart_tables{{{Situation::Shape::hard, "Hard", 7, 18},
                                                         {Situation::Shape::soft, "Soft", 13, 20},
                                                         {Situation::Shape::pair, "Pair", 2, 11}}};

/// A cell as it is laid out. The columns are the up cards from 2 to the ace.
struct ChartCursor {
    static constexpr int columns = 10;

    int table = 0;
    int row = 0;
    int column = 0;

    [[nodiscard]] static ChartCursor at(const Situation& situation);
    [[nodiscard]] Situation situation() const;

    bool operator==(const ChartCursor&) const = default;
};

/// "Hit", or with what to do where that is not allowed: "Double, else stand".
[[nodiscard]] std::string chart_advice(const ActionValues& values);

/// The legal actions, the best first.
[[nodiscard]] std::vector<Action> ranked_actions(const ActionValues& values);

/// All three tables if they fit, or else the cursor's, in an area of at least 40x14.
void draw_chart(kit::Canvas& canvas, kit::Rect area, const Chart& chart, ChartCursor cursor);

}  // namespace arcade::blackjack
