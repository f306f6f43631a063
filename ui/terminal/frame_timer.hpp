#pragma once

#include "ui/kit/motion.hpp"

namespace arcade::terminal {

/// Says when an animation's next frame is due. A frame that starts late has waited for a processor.
/// On a machine that is shared the next one then comes later still, so that animations leave time
/// for other people's moves.
class FrameTimer {
public:
    /// Thirty frames a second. Many more, and a roll of the dice would send over 12 KB.
    static constexpr kit::Millis interval = 33;
    /// Ten frames a second.
    static constexpr kit::Millis longest_interval = 100;

    explicit FrameTimer(bool gives_way) : gives_way_(gives_way) {}

    void frame_begun(kit::Millis time, bool animating);

    [[nodiscard]] kit::Millis last_frame() const { return last_frame_; }
    [[nodiscard]] kit::Millis next_frame() const { return last_frame_ + interval + given_way_; }

private:
    bool gives_way_;
    kit::Millis last_frame_ = 0;
    bool was_animating_ = false;
    kit::Millis given_way_ = 0;
};

}  // namespace arcade::terminal
