#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/counting/curves.hpp"
#include "engine/blackjack/counting/system.hpp"

namespace arcade::blackjack {

/// From the exact values in a sample of shoes, as docs/internals/coach.md explains. `progress` is
/// told the share that is done, on the calling thread. There is no answer if it is asked to stop.
[[nodiscard]] std::optional<AllCurves> fit_curves(const Chart& chart, const CountingSystem& system,
                                                  const std::stop_token& stop, int threads,
                                                  const std::function<void(double)>& progress);

}  // namespace arcade::blackjack
