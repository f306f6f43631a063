#pragma once

#include <algorithm>
#include <optional>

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

    /// On a host that says it is busy, frames come at the longest interval, late or not.
    void set_busy(bool busy) { busy_ = busy; }
    /// `next_change` is when the picture will next differ, if anything moves.
    void frame_begun(kit::Millis time, std::optional<kit::Millis> next_change);

    [[nodiscard]] kit::Millis last_frame() const { return last_frame_; }
    [[nodiscard]] kit::Millis earliest_frame() const {
        return last_frame_ + (busy_ ? longest_interval : interval + given_way_);
    }
    /// Nothing while nothing moves.
    [[nodiscard]] std::optional<kit::Millis> next_frame() const {
        return next_change_ ? std::optional(std::max(*next_change_, earliest_frame()))
                            : std::nullopt;
    }

private:
    bool gives_way_;
    bool busy_ = false;
    kit::Millis last_frame_ = 0;
    std::optional<kit::Millis> next_change_;
    kit::Millis given_way_ = 0;
};

}  // namespace arcade::terminal
