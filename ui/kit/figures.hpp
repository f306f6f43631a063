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

/// How much of a bar the part takes, whatever its sign. Of nothing, it takes none.
[[nodiscard]] double fraction(std::int64_t part, std::int64_t whole);

/// Wins, draws and losses with their chart, and the streaks.
[[nodiscard]] std::vector<Figure> record_figures(const Totals& totals);

struct Gain {
    std::string label;
    Money amount;
};

/// Gains and losses, charted to one scale.
[[nodiscard]] std::vector<Figure> gain_figures(const std::vector<Gain>& gains);

}  // namespace arcade::kit
