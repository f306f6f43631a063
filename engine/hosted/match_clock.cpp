#include "engine/hosted/match_clock.hpp"

namespace arcade::hosted {

MatchClock::MatchClock(TimeControl control, Millis begun)
    : GameClock(control.allowance, control.allowance), control_(control) {
    if (control.kind == TimeControl::Kind::days) {
        start(0, begun);
    }
}

void MatchClock::press(Millis now) {
    const bool was_running = deadline().has_value();
    if (control_.kind == TimeControl::Kind::clock && was_running) {
        stop(now);
        add(presses_ % 2, control_.increment);
    }
    ++presses_;
    // A challenger may be in another game when it is accepted, so a clock waits for both to move.
    if (was_running || (control_.kind == TimeControl::Kind::clock && presses_ == 2)) {
        start(presses_ % 2, now);
    }
}

std::optional<Millis> MatchClock::time_left(int player, Millis now) const {
    return control_.kind == TimeControl::Kind::none ? std::nullopt
                                                    : std::optional(left(player, now));
}

}  // namespace arcade::hosted
