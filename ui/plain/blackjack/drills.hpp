#pragma once

#include <optional>

#include "engine/blackjack/training/quiz.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// Asks for a count, and says whether it was right. There is no result if the player skips it.
std::optional<bool> check_count(Console& console, const blackjack::DrillQuestion& question);

/// Goes on until the player types "done" or "quit", neither of which leaves the caller.
void run_drill(const Services& services, const blackjack::Rules& rules,
               const blackjack::QuizKind& kind);

/// The menu of drills.
void choose_drill(const Services& services, const blackjack::Rules& rules);

}  // namespace arcade::plain
