#pragma once

#include <deque>
#include <optional>

#include "ui/kit/motion.hpp"

namespace arcade::terminal {

/// Tells when frames are piling up on the way to the terminal. An SSH server takes megabytes
/// without pushing back, so only the terminal can say: it is asked for its status between frames,
/// and the link is behind while a reply takes much longer than the quickest has. A link that is
/// distant but not slow keeps every frame.
class Pacer {
public:
    /// How much later than the quickest a reply may be.
    static constexpr kit::Millis allowance = 100;
    /// A link that has answered within half of that is spared the question for so many frames.
    static constexpr int frames_on_trust = 20;
    /// After this long a reply counts as lost.
    static constexpr kit::Millis patience = 5000;
    /// How long a silence leaving waits through, and the same for a terminal that has yet to reply.
    static constexpr kit::Millis leaving_patience = 10'000;
    static constexpr kit::Millis first_patience = 3000;

    /// Notes a frame, and says whether to ask for its reply. A terminal that has never answered
    /// is asked only once, and one that answers between frames only now and then in a run of them.
    [[nodiscard]] bool frame_sent(kit::Millis time);
    void reply_came(kit::Millis time);

    [[nodiscard]] bool behind(kit::Millis time) const;

    /// Until when to wait for replies before leaving, or they would be typed at the shell.
    [[nodiscard]] std::optional<kit::Millis> awaited_until() const;

private:
    kit::Millis last_frame_ = 0;
    /// Or the start of this run of frames, if that is later.
    kit::Millis last_request_ = 0;
    int trusted_frames_ = 0;
    /// When each frame without a reply was sent.
    std::deque<kit::Millis> awaited_;
    std::optional<kit::Millis> quickest_;
    /// Requests without a reply, even those that count as lost.
    int unanswered_ = 0;
    kit::Millis last_exchange_ = 0;
};

}  // namespace arcade::terminal
