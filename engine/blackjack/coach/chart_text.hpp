#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/coach/chart.hpp"

namespace arcade::blackjack {

// The chart as it is laid out, for every front end.

/// One of the chart's three sections.
struct ChartSection {
    Situation::Shape shape;
    std::string_view title;
    /// From the top down: totals, or the values of pairs with the ace as 11.
    int first;
    int last;

    [[nodiscard]] constexpr int rows() const { return last - first + 1; }
    /// The columns are the up cards from 2 to the ace.
    [[nodiscard]] Situation cell(int row, int column) const;
    /// "4-7", "A,7", "8,8".
    [[nodiscard]] std::string label(int row) const;
};

/// Under any rules, a hard total below 7 is played like 7, and one above 18 like 18.
inline constexpr std::array<ChartSection, 3> chart_sections{
    {{Situation::Shape::hard, "Hard", 7, 18},
     {Situation::Shape::soft, "Soft", 13, 20},
     {Situation::Shape::pair, "Pair", 2, 11}}};

inline constexpr int chart_columns = 10;

/// What to do when the best action, a double or a surrender, is not allowed.
[[nodiscard]] std::optional<Action> fallback_of(ActionValues values);

/// "H", or as on printed charts with a second letter for a fallback other than hitting: "Ds".
[[nodiscard]] std::string letters_of(Action play, const ActionValues& values);
/// Those of the best play, in two columns.
[[nodiscard]] std::string cell_text(const ActionValues& values);

/// "Hit", or with what to do where that is not allowed: "Double, else stand".
[[nodiscard]] std::string chart_advice(const ActionValues& values);

/// The legal actions, the best first.
[[nodiscard]] std::vector<Action> ranked_actions(const ActionValues& values);

/// The three sections, each followed by an empty line, with cells of that width.
[[nodiscard]] std::string grid_of(int width,
                                  const std::function<std::string(const Situation&)>& text_of);

inline constexpr std::string_view chart_key =
    "H hit, S stand, D double, P split, R surrender. Where D or R is not allowed,\n"
    "hit, or do as the small letter says.";

/// The three sections in letters, and their key.
[[nodiscard]] std::string chart_as_grid(const Chart& chart);

/// A sentence for each row, for those who listen: "Hard 12: against 2 to 3, hit; ...".
[[nodiscard]] std::string rows_in_words(const Chart& chart);

/// The same, and a word on insurance.
[[nodiscard]] std::string chart_in_words(const Chart& chart);

}  // namespace arcade::blackjack
