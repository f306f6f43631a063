#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/result.hpp"

namespace arcade::hosted {

/// Milliseconds. As a moment, it is read from the host's clock, which runs only while the host can
/// take a move.
using Millis = std::int64_t;

inline constexpr Millis second = 1000;
inline constexpr Millis minute = 60 * second;
inline constexpr Millis hour = 60 * minute;
inline constexpr Millis day = 24 * hour;
/// No saved moment is later, so that sums of times cannot overflow.
inline constexpr Millis end_of_time = 1'000'000 * day;

/// How long the players of a match have. The default is for ever.
struct TimeControl {
    enum class Kind { none, clock, days };

    Kind kind = Kind::none;
    /// For the whole game on a clock, and otherwise for each move.
    Millis allowance = 0;
    Millis increment = 0;

    [[nodiscard]] static constexpr TimeControl clock(int minutes, int increment_seconds) {
        return {Kind::clock, minutes * minute, increment_seconds * second};
    }
    [[nodiscard]] static constexpr TimeControl days(int count) { return {Kind::days, count * day}; }

    /// "none", "5+3" (minutes, and seconds added with each move), "30s+2" or "3 days".
    [[nodiscard]] static Result<TimeControl> parse(std::string_view text);

    /// What `parse` reads back.
    [[nodiscard]] std::string text() const;
    /// "no clock", "5+3", "3 days a move".
    [[nodiscard]] std::string description() const;

    bool operator==(const TimeControl&) const = default;
};

inline constexpr std::array usual_time_controls{TimeControl{},
                                                TimeControl::clock(1, 2),
                                                TimeControl::clock(3, 2),
                                                TimeControl::clock(5, 3),
                                                TimeControl::clock(10, 5),
                                                TimeControl::clock(15, 10),
                                                TimeControl::days(1),
                                                TimeControl::days(3),
                                                TimeControl::days(7)};

/// "2 days 3 hours", "4 minutes 5 seconds", rounded up to the smaller unit.
[[nodiscard]] std::string duration_in_words(Millis time);

}  // namespace arcade::hosted
