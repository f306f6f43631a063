#pragma once

#include <vector>

#include "ui/kit/figures.hpp"

namespace arcade::blackjack {

/// The statistics page, for both front ends.
[[nodiscard]] std::vector<kit::Figure> statistics(const std::vector<Totals>& categories);

}  // namespace arcade::blackjack
