#pragma once

#include <vector>

#include "engine/core/archive.hpp"
#include "ui/kit/statistics_page.hpp"

namespace arcade::blackjack {

/// Round by round, over the latest sittings at the casino table.
[[nodiscard]] std::vector<kit::TitledChart> charts(Archive& archive);

}  // namespace arcade::blackjack
