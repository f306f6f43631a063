#pragma once

#include <cmath>
#include <string>

#include <fmt/core.h>

namespace arcade::blackjack {

/// "House edge 0.40% with best play", from a round's expectation.
[[nodiscard]] inline std::string edge_in_words(double expectation) {
    return fmt::format("{} edge {:.2f}% with best play", expectation > 0 ? "Your" : "House",
                       100 * std::abs(expectation));
}

}  // namespace arcade::blackjack
