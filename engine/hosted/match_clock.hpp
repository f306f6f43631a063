#pragma once

#include <optional>

#include "engine/core/game_clock.hpp"
#include "engine/hosted/time_control.hpp"

namespace arcade::hosted {

/// A GameClock under a time control, for two players who move in turn. Player 0 opens.
class MatchClock : private GameClock {
public:
    MatchClock(TimeControl control, Millis begun);

    /// Ends the turn of the player who is to move.
    void press(Millis now);

    using GameClock::deadline;
    using GameClock::has_run_out;
    using GameClock::stop;

    /// Nothing without a time control.
    [[nodiscard]] std::optional<Millis> time_left(int player, Millis now) const;

private:
    TimeControl control_;
    int presses_ = 0;
};

}  // namespace arcade::hosted
