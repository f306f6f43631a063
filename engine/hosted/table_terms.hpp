#pragma once

#include <string>

#include "engine/core/money.hpp"
#include "engine/core/record.hpp"
#include "engine/hosted/seating.hpp"
#include "engine/hosted/time_control.hpp"

// What all shared tables have in common, whatever the game.

namespace arcade::hosted {

inline constexpr Money table_buy_in = Money::dollars(1000);

/// What a round without a bet costs in a contest. The house has the edge, so it would otherwise
/// pay to stay away.
inline constexpr Money round_forfeit = Money::dollars(50);
/// For how long after a restart nobody runs out of time.
inline constexpr Millis grace_after_restart = 2 * minute;

/// What a seat's statistics are grouped under.
[[nodiscard]] inline Fields table_category() {
    return {{"shared", "table"}};
}

/// How long a table with company waits for a player.
struct Timers {
    /// From the first bet.
    Millis betting = 20 * second;
    Millis acting = 30 * second;

    /// Enough for a screen reader.
    [[nodiscard]] static constexpr Timers slow() { return {90 * second, 120 * second}; }

    /// With the field that marks a record as a shared table's.
    [[nodiscard]] Fields encode() const;
    /// Takes its own fields out, and leaves the game's.
    [[nodiscard]] static Result<Timers> take_from(Fields& options);

    bool operator==(const Timers&) const = default;
};

/// Something that a move did to a player's place at the table.
struct SeatEvent {
    enum class Kind {
        sat_down,
        left,
        sat_out,
        timed_out,
        missed_two_rounds,
        went_broke,
        table_ended,
        passed_over,
        forfeited
    };

    Kind kind = Kind::sat_down;
    Seat seat{};

    bool operator==(const SeatEvent&) const = default;
};

/// "bo sits down."
[[nodiscard]] std::string describe(const SeatEvent& event, const Seating& seating);

}  // namespace arcade::hosted
