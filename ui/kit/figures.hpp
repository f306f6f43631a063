#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/archive.hpp"
#include "engine/core/money.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::kit {

/// One line of a statistics page. With a label alone it is a heading.
struct Figure {
    std::string label;
    std::string value;
    /// A small chart beside the value, if there are any.
    std::vector<Segment> bar;
};

inline void append(std::vector<Figure>& page, const std::vector<Figure>& more) {
    page.insert(page.end(), more.begin(), more.end());
}

/// Wins, draws and losses with their chart, and the streaks.
[[nodiscard]] std::vector<Figure> record_figures(const Totals& totals);

/// Actual beside expected winnings, charted to one scale, and the luck between them.
[[nodiscard]] std::vector<Figure> winnings_figures(Money actual, Money expected);

}  // namespace arcade::kit
