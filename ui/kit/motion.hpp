#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "ui/control/time.hpp"

namespace arcade::kit {

using control::Millis;
using control::until_clock_changes;

/// When an animation runs. The default one is long over.
struct Span {
    Millis start = 0;
    Millis length = 0;

    [[nodiscard]] constexpr Millis end() const { return start + length; }
    [[nodiscard]] constexpr bool over(Millis now) const { return now >= end(); }

    /// From 0 at the start to 1 at the end and ever after.
    [[nodiscard]] constexpr double progress(Millis now) const {
        return over(now) ? 1.0
                         : std::max(0.0, static_cast<double>(now - start)) /
                               static_cast<double>(std::max<Millis>(length, 1));
    }
};

/// Starts fast and slows to rest.
[[nodiscard]] constexpr double ease_out(double progress) {
    return 1 - (1 - progress) * (1 - progress);
}

[[nodiscard]] inline int between(int from, int to, double progress) {
    return from + static_cast<int>(std::lround((to - from) * progress));
}

}  // namespace arcade::kit
