#include "engine/progress/kept_rating.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"

namespace arcade {
namespace {

constexpr std::size_t longest_series = 300;

/// Fractions are saved as whole millionths, which read the same in every locale.
constexpr double millionths = 1e6;

constexpr double lowest_rating = 100;

std::string encode_fraction(double value) {
    return std::to_string(std::llround(value * millionths));
}

double decode_fraction(std::string_view text) {
    return static_cast<double>(parse_integer<std::int64_t>(text).value_or(0)) / millionths;
}

}  // namespace

Day day_of(std::string_view date) {
    std::vector<std::string_view> parts = split(date, "- ");
    parts.resize(3);
    const auto part = [&](int index) -> int {
        return parse_integer<std::uint16_t>(parts[index]).value_or(1);
    };
    // Years are counted from March, so that a leap day comes last.
    const int year = part(0) - (part(1) <= 2 ? 1 : 0);
    const int month = (part(1) + 9) % 12;
    const int days_before_year = 365 * year + year / 4 - year / 100 + year / 400;
    constexpr int days_before_1970 = 719'468;
    return Day{days_before_year + (153 * month + 2) / 5 + part(2) - 1 - days_before_1970};
}

std::string encode_series(const std::vector<std::int64_t>& values) {
    const auto latest = std::span(values).last(std::min(values.size(), longest_series));
    return fmt::format("{}", fmt::join(latest, " "));
}

std::vector<std::int64_t> decode_series(std::string_view text) {
    std::vector<std::int64_t> values;
    for (const std::string_view word : split(text, " ")) {
        if (const auto value = parse_integer<std::int64_t>(word)) {
            values.push_back(*value);
        }
    }
    return values;
}

void KeptRating::add_game(const Rating& opponent, GameResult result, Day day) {
    if (history.empty()) {
        history.push_back(rating.rounded());
        last_played = day;
    }
    const double days_away = static_cast<double>(day) - static_cast<double>(last_played);
    rating = after_game(after_days_away(rating, days_away), opponent, result);
    // A beginner who misses the easiest puzzles would be rated below nothing.
    rating.value = std::max(rating.value, lowest_rating);
    last_played = std::max(last_played, day);
    history.push_back(rating.rounded());
}

int KeptRating::last_change() const {
    return history.size() < 2 ? 0 : static_cast<int>(history.back() - history.end()[-2]);
}

std::string KeptRating::text() const {
    return (rating.provisional() ? "about " : "") + std::to_string(rating.rounded());
}

Fields KeptRating::encode() const {
    return {{"rating", encode_fraction(rating.value)},
            {"deviation", encode_fraction(rating.deviation)},
            {"volatility", encode_fraction(rating.volatility)},
            {"last-played", std::to_string(static_cast<int>(last_played))},
            {"history", encode_series(history)}};
}

KeptRating KeptRating::decode(const Fields& fields) {
    const Rating rating{decode_fraction(lookup(fields, "rating")),
                        decode_fraction(lookup(fields, "deviation")),
                        decode_fraction(lookup(fields, "volatility"))};
    // Glicko-2's arithmetic does not end on values far outside these.
    if (std::abs(rating.value) > 5000 || rating.deviation <= 0 || rating.volatility <= 0 ||
        rating.volatility > 1) {
        return {};
    }
    return {rating, Day{parse_integer(lookup(fields, "last-played")).value_or(0)},
            decode_series(lookup(fields, "history"))};
}

}  // namespace arcade
