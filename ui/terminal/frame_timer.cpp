#include "ui/terminal/frame_timer.hpp"

#include <algorithm>

namespace arcade::terminal {

void FrameTimer::frame_begun(kit::Millis time, std::optional<kit::Millis> next_change) {
    if (const std::optional<kit::Millis> due = next_frame(); due && gives_way_) {
        // The clock and `poll` each round to a millisecond.
        const kit::Millis late = time - *due - 2;
        given_way_ = std::clamp(10 * late, given_way_ / 2, longest_interval - interval);
    }
    last_frame_ = time;
    next_change_ = next_change;
}

}  // namespace arcade::terminal
