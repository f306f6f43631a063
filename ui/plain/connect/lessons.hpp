#pragma once

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/study/exercise.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// Sets the exercises one after another.
void work_through(const connect::ExerciseSet& set, const Services& services,
                  connect::Computer& computer);

/// The menu of lessons, until the player leaves it.
void take_lessons(const Services& services, connect::Computer& computer);

}  // namespace arcade::plain
