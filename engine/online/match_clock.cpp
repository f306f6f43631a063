#include "engine/online/match_clock.hpp"

#include <algorithm>

namespace arcade::online {

MatchClock::MatchClock(TimeControl control, Millis begun)
    : control_(control), left_{control.allowance, control.allowance} {
    if (control.kind == TimeControl::Kind::days) {
        running_since_ = begun;
    }
}

void MatchClock::press(Millis now) {
    const bool was_running = running_since_.has_value();
    if (control_.kind == TimeControl::Kind::clock && was_running) {
        stop(now);
        left_[to_move()] += control_.increment;
    }
    ++presses_;
    // A challenger may be in another game when it is accepted, so a clock waits for both to move.
    if (was_running || (control_.kind == TimeControl::Kind::clock && presses_ == 2)) {
        running_since_ = now;
    }
}

void MatchClock::stop(Millis now) {
    left_[to_move()] = left(to_move(), now).value_or(0);
    running_since_.reset();
}

std::optional<Millis> MatchClock::deadline() const {
    return running_since_ ? std::optional(*running_since_ + left_[to_move()]) : std::nullopt;
}

std::optional<Millis> MatchClock::left(int player, Millis now) const {
    if (control_.kind == TimeControl::Kind::none) {
        return std::nullopt;
    }
    const Millis used = running_since_ && player == to_move() ? now - *running_since_ : 0;
    return std::clamp<Millis>(left_[player] - used, 0, left_[player]);
}

}  // namespace arcade::online
