#pragma once

#include "engine/blackjack/plan/terms.hpp"
#include "engine/core/archive.hpp"
#include "ui/control/setting.hpp"

namespace arcade::blackjack {

/// Each has an option, and refuses what is typed with its own reason. The player's own bets come
/// last.
[[nodiscard]] control::Settings settings_of(PlanTerms& terms);

/// What is missing or unreadable has its default.
[[nodiscard]] PlanTerms recall_terms(Preferences& preferences);
void remember_terms(Preferences& preferences, PlanTerms terms);

}  // namespace arcade::blackjack
