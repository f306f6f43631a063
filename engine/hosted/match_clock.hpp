#pragma once

#include <optional>

#include "engine/core/game_clock.hpp"
#include "engine/hosted/time_control.hpp"

namespace arcade::hosted {

/// Under a clock, what each player has for their first move.
inline constexpr Millis time_for_first_move = 45 * second;
inline constexpr Millis time_for_slow_first_move = 3 * minute;
/// For how long of their own turn a player must be gone, under a clock, to forfeit.
inline constexpr Millis longest_absence = minute;
/// For how long after a restart the clocks wait for the players.
inline constexpr Millis longest_pause = 5 * minute;

/// The clocks of two players who move in turn, under a time control. Player 0 opens.
class MatchClock {
public:
    MatchClock(TimeControl control, Millis begun, bool slow = false);

    /// Ends the turn of the player who is to move.
    void press(Millis now);
    void stop(Millis now);
    /// A second pause only begins the wait afresh.
    void pause(Millis now);
    void resume(Millis now);

    [[nodiscard]] bool paused() const { return paused_at_.has_value(); }
    [[nodiscard]] bool both_have_moved() const { return presses_ >= 2; }
    /// When the turn began, or went on after a pause.
    [[nodiscard]] Millis turn_begun() const { return turn_begun_; }
    /// The end of the pause, of the wait for a first move, or of the time of whoever is to move.
    [[nodiscard]] std::optional<Millis> deadline() const;
    [[nodiscard]] bool has_run_out(Millis now) const;
    /// Nothing without a time control.
    [[nodiscard]] std::optional<Millis> time_left(int player, Millis now) const;

private:
    /// The time without the pauses, which is all that the clocks see.
    [[nodiscard]] Millis playing_time(Millis now) const;

    TimeControl control_;
    GameClock clocks_;
    Millis turn_begun_;
    Millis first_move_;
    std::optional<Millis> paused_at_;
    Millis pause_ends_ = 0;
    Millis time_paused_ = 0;
    int presses_ = 0;
    bool stopped_ = false;
};

}  // namespace arcade::hosted
