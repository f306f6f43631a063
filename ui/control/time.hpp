#pragma once

#include <cstdint>

namespace arcade::control {

/// A length of time, or a moment as the time since the start, in milliseconds.
using Millis = std::int64_t;

/// How soon a countdown will change, if it shows whole seconds and rounds up.
[[nodiscard]] constexpr Millis until_clock_changes(Millis left) {
    return (left + 999) % 1000 + 1;
}

}  // namespace arcade::control
