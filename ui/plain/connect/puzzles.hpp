#pragma once

#include <functional>

#include "engine/connect/tutor/puzzle_trainer.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// The menu of puzzles, until the player leaves it.
void solve_puzzles(const Services& services, connect::Computer& computer, connect::Day today);

/// A prompt is never cut short: an answer that comes after the time does not count.
void play_rush(Console& console, connect::PuzzleTrainer& trainer, Seed seed,
               const std::function<int()>& seconds_used);

}  // namespace arcade::plain
