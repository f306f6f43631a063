#include "ui/terminal/frame_timer.hpp"

#include <algorithm>

namespace arcade::terminal {

void FrameTimer::frame_begun(kit::Millis time, bool animating) {
    if (gives_way_ && was_animating_) {
        // The clock and `poll` each round to a millisecond.
        const kit::Millis late = time - next_frame() - 2;
        given_way_ = std::clamp(10 * late, given_way_ / 2, longest_interval - interval);
    }
    last_frame_ = time;
    was_animating_ = animating;
}

}  // namespace arcade::terminal
