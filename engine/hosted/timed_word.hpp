#pragma once

#include <string>
#include <string_view>

#include "engine/core/record.hpp"
#include "engine/hosted/time_control.hpp"

namespace arcade::hosted {

/// The seat of the host, which plays the moves that the passing of time makes.
inline constexpr Seat host_seat{-1};

/// What every move of a hosted game is saved with, so that a replay needs no clock.
struct TimedWord {
    Seat seat{};
    Millis time = 0;
    /// The game's own notation.
    std::string word;

    /// "0@51234:D", or "host@60000:timeout".
    [[nodiscard]] std::string encode() const;
    [[nodiscard]] static Result<TimedWord> decode(std::string_view text);
};

}  // namespace arcade::hosted
