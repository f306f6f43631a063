#pragma once

#include <memory>

#include "engine/connect/tutor/puzzle_trainer.hpp"
#include "ui/connect/services.hpp"

namespace arcade::connect {

/// Which puzzle follows a solved one.
enum class PuzzleOrder { suited, suited_defences, numbered };

[[nodiscard]] kit::ScreenPtr puzzle_menu(const Services& services);

// The menu and the screens that are opened from it share one trainer.
[[nodiscard]] kit::ScreenPtr puzzle_screen(std::shared_ptr<PuzzleTrainer> trainer, int index,
                                           PuzzleOrder order, const Services& services);
[[nodiscard]] kit::ScreenPtr rush_screen(std::shared_ptr<PuzzleTrainer> trainer,
                                         const Services& services);

}  // namespace arcade::connect
