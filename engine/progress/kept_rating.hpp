#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/rating.hpp"
#include "engine/core/record.hpp"

namespace arcade {

/// Days since 1 January 1970, by the local calendar.
enum class Day : std::int32_t {};

[[nodiscard]] constexpr Day operator+(Day day, int days) {
    return Day{static_cast<std::int32_t>(day) + days};
}

/// The day of a date that starts "2026-12-25".
[[nodiscard]] Day day_of(std::string_view date);

/// Whole numbers as one saved field, and back. Only the latest 300 are written.
[[nodiscard]] std::string encode_series(const std::vector<std::int64_t>& values);
[[nodiscard]] std::vector<std::int64_t> decode_series(std::string_view text);

/// A player's rating and its past, in the form that is remembered between runs.
struct KeptRating {
    Rating rating;
    Day last_played{};
    /// The rating before the first game, and after each. Empty until there has been one.
    std::vector<std::int64_t> history;

    void add_game(const Rating& opponent, GameResult result, Day day);

    /// By how much the last game moved it.
    [[nodiscard]] int last_change() const;
    /// "1662", or "about 1662" while it is provisional.
    [[nodiscard]] std::string text() const;

    [[nodiscard]] Fields encode() const;
    /// A newcomer's, if the fields hold none.
    [[nodiscard]] static KeptRating decode(const Fields& fields);
};

}  // namespace arcade
