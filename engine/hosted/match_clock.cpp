#include "engine/hosted/match_clock.hpp"

#include <algorithm>

namespace arcade::hosted {

MatchClock::MatchClock(TimeControl control, Millis begun, bool slow)
    : control_(control),
      clocks_(control.allowance, control.allowance),
      turn_begun_(begun),
      first_move_(slow ? time_for_slow_first_move : time_for_first_move) {
    if (control.kind == TimeControl::Kind::days) {
        clocks_.start(0, begun);
    }
}

void MatchClock::press(Millis now) {
    const bool is_clock = control_.kind == TimeControl::Kind::clock;
    if (is_clock && both_have_moved()) {
        clocks_.stop(playing_time(now));
        clocks_.add(presses_ % 2, control_.increment);
    }
    ++presses_;
    // Moves can come before the beginning: an upgrade gave some matches their deadline.
    turn_begun_ = is_clock && both_have_moved() ? now : std::max(turn_begun_, now);
    if (control_.kind == TimeControl::Kind::days || (is_clock && both_have_moved())) {
        clocks_.start(presses_ % 2, playing_time(turn_begun_));
    }
}

void MatchClock::stop(Millis now) {
    clocks_.stop(playing_time(now));
    paused_at_.reset();
    stopped_ = true;
}

void MatchClock::pause(Millis now) {
    paused_at_ = paused_at_.value_or(now);
    pause_ends_ = now + longest_pause;
}

void MatchClock::resume(Millis now) {
    time_paused_ = now - playing_time(now);
    paused_at_.reset();
    turn_begun_ = now;
}

std::optional<Millis> MatchClock::deadline() const {
    if (stopped_ || control_.kind == TimeControl::Kind::none) {
        return std::nullopt;
    }
    if (paused()) {
        return pause_ends_;
    }
    const std::optional<Millis> end = clocks_.deadline();
    return end ? *end + time_paused_ : turn_begun_ + first_move_;
}

bool MatchClock::has_run_out(Millis now) const {
    return clocks_.has_run_out(playing_time(now));
}

std::optional<Millis> MatchClock::time_left(int player, Millis now) const {
    return control_.kind == TimeControl::Kind::none
               ? std::nullopt
               : std::optional(clocks_.left(player, playing_time(now)));
}

Millis MatchClock::playing_time(Millis now) const {
    return paused_at_.value_or(now) - time_paused_;
}

}  // namespace arcade::hosted
