#pragma once

#include "engine/connect/study/exercise.hpp"
#include "ui/connect/services.hpp"

namespace arcade::connect {

/// Sets the exercises one after another, and leaves after the last. There is at least one.
[[nodiscard]] kit::ScreenPtr exercise_screen(ExerciseSet set, const Services& services);

[[nodiscard]] kit::ScreenPtr lesson_menu(const Services& services);

/// It is refused while none is waiting.
[[nodiscard]] Result<kit::ScreenPtr> own_mistakes_screen(const Services& services);

}  // namespace arcade::connect
