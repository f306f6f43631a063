#pragma once

#include "engine/blackjack/training/quiz.hpp"
#include "ui/kit/services.hpp"

namespace arcade::blackjack {

/// The choice of drills for these rules.
[[nodiscard]] kit::ScreenPtr drills_screen(const kit::Services& services, const Rules& rules);

[[nodiscard]] kit::ScreenPtr drill_screen(const kit::Services& services, const Rules& rules,
                                          const QuizKind& kind);

[[nodiscard]] kit::ScreenPtr countdown_screen(const kit::Services& services);

/// A chart for each exercise that has been tried. It is refused if none has.
[[nodiscard]] Result<kit::ScreenPtr> progress_screen(Preferences& preferences);

}  // namespace arcade::blackjack
