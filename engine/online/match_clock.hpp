#pragma once

#include <array>
#include <optional>

#include "engine/online/time_control.hpp"

namespace arcade::online {

/// The clocks of two players who move in turn, the first of whom is player 0.
class MatchClock {
public:
    MatchClock(TimeControl control, Millis begun);

    /// Ends the turn of the player who is to move.
    void press(Millis now);
    void stop(Millis now);

    /// When the player who is to move will have run out of time, if their clock is running.
    [[nodiscard]] std::optional<Millis> deadline() const;
    /// Nothing without a time control.
    [[nodiscard]] std::optional<Millis> left(int player, Millis now) const;

private:
    [[nodiscard]] int to_move() const { return presses_ % 2; }

    TimeControl control_;
    std::array<Millis, 2> left_;
    std::optional<Millis> running_since_;
    int presses_ = 0;
};

}  // namespace arcade::online
