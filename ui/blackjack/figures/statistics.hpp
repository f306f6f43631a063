#pragma once

#include <vector>

#include "ui/kit/statistics_page.hpp"

namespace arcade::blackjack {

/// What the coach has made of play at a casino table, alone or with friends.
[[nodiscard]] std::vector<kit::Figure> casino_figures(const Totals& totals);

/// The statistics page, for both front ends.
[[nodiscard]] std::vector<kit::Figure> statistics(const std::vector<Totals>& categories);

/// Round by round, over the latest sittings at the casino table.
[[nodiscard]] std::vector<kit::TitledChart> charts(Archive& archive);

}  // namespace arcade::blackjack
