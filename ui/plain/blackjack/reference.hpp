#pragma once

#include "engine/blackjack/coach/chart.hpp"
#include "ui/plain/services.hpp"

// What a player can look up in line mode.

namespace arcade::plain {

/// As a grid or, where pictures are not wanted, in sentences.
void show_chart(Console& console, const blackjack::Chart& chart);

/// A line for each rule.
void show_rules(Console& console, const blackjack::Rules& rules);

void show_blackjack_statistics(const Services& services);

/// How the drills have gone.
void show_progress(const Services& services);

}  // namespace arcade::plain
