#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <utility>
#include <vector>

#include "engine/blackjack/coach/up_card.hpp"

namespace arcade::blackjack {

/// The player's two cards and the dealer's two.
inline constexpr int cards_in_a_deal = 4;

/// Every deal from a part of the rules' shoe, of which the rest is discarded. A shoe too small
/// for a deal is reshuffled first. There is no answer if asked to stop.
[[nodiscard]] std::optional<std::vector<Deal>> value_deals(const Rules& rules,
                                                           const Composition& shoe,
                                                           const std::stop_token& stop = {},
                                                           int threads = 1);

/// The same for some pairs of cards against one up card, from a full shoe.
[[nodiscard]] std::vector<Deal> value_deals(const Rules& rules, int up,
                                            std::span<const std::pair<int, int>> lows_and_highs);

[[nodiscard]] double expectation_of(const std::vector<Deal>& deals);

/// What the next round wins for each unit bet, with best play and no insurance. The house edge is
/// its negative. It takes tens of milliseconds, and does not depend on the number of threads.
[[nodiscard]] std::optional<double> round_expectation(const Rules& rules, const Composition& shoe,
                                                      const std::stop_token& stop = {},
                                                      int threads = 1);

/// What the house wins of each unit bet, from a full shoe.
[[nodiscard]] std::optional<double> house_edge(const Rules& rules,
                                               const std::stop_token& stop = {});

}  // namespace arcade::blackjack
