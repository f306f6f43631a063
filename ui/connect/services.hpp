#pragma once

#include <functional>

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/tutor/puzzle.hpp"
#include "ui/kit/services.hpp"

namespace arcade::connect {

struct Services : kit::Services {
    /// Only the worker's tasks touch it.
    Computer& computer;
    std::function<Day()> today;
};

}  // namespace arcade::connect
