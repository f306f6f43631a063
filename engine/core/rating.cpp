#include "engine/core/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

// The steps and the Greek names are those of Glickman's "Example of the Glicko-2 system".

namespace arcade {
namespace {

/// Rating points to one unit of Glicko-2's own scale.
constexpr double glicko_scale = 400 / std::numbers::ln10;
constexpr double tau = 0.5;
constexpr double volatility_tolerance = 1e-6;

constexpr double squared(double x) {
    return x * x;
}

/// How much a game counts: less against an opponent whose rating is uncertain.
double game_weight(const Rating& opponent) {
    return 1 / std::sqrt(1 + 3 * squared(opponent.deviation / glicko_scale / std::numbers::pi));
}

double points_for(GameResult result) {
    if (result == GameResult::draw) {
        return 0.5;
    }
    return result == GameResult::win ? 1 : 0;
}

/// Step 5: the root of `f`, by the Illinois variant of regula falsi.
double next_volatility(const Rating& rating, double variance, double delta) {
    const double spread = squared(rating.deviation / glicko_scale) + variance;
    const double start = std::log(squared(rating.volatility));
    const auto f = [&](double x) {
        const double e = std::exp(x);
        return e * (squared(delta) - spread - e) / (2 * squared(spread + e)) -
               (x - start) / squared(tau);
    };

    double a = start;
    double b = start - tau;
    if (squared(delta) > spread) {
        b = std::log(squared(delta) - spread);
    } else {
        while (f(b) < 0) {
            b -= tau;
        }
    }
    double f_a = f(a);
    double f_b = f(b);
    while (std::abs(b - a) > volatility_tolerance) {
        const double c = a + (a - b) * f_a / (f_b - f_a);
        const double f_c = f(c);
        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return std::exp(a / 2);
}

}  // namespace

int Rating::rounded() const {
    return static_cast<int>(std::lround(value));
}

double expected_score(const Rating& rating, const Rating& opponent) {
    const double lead = (rating.value - opponent.value) / glicko_scale;
    return 1 / (1 + std::exp(-game_weight(opponent) * lead));
}

Rating after_games(const Rating& rating, std::span<const RatedGame> games) {
    if (games.empty()) {
        return after_days_away(rating, 1);
    }
    double information = 0;
    double surprise = 0;
    for (const RatedGame& game : games) {
        const double weight = game_weight(game.opponent);
        const double expected = expected_score(rating, game.opponent);
        information += squared(weight) * expected * (1 - expected);
        surprise += weight * (points_for(game.result) - expected);
    }
    const double volatility = next_volatility(rating, 1 / information, surprise / information);
    const double widened = squared(rating.deviation / glicko_scale) + squared(volatility);
    const double phi = 1 / std::sqrt(1 / widened + information);
    return {.value = rating.value + glicko_scale * squared(phi) * surprise,
            .deviation = std::min(glicko_scale * phi, Rating{}.deviation),
            .volatility = volatility};
}

Rating after_game(const Rating& rating, const Rating& opponent, GameResult result) {
    return after_games(rating, std::array{RatedGame{opponent, result}});
}

Rating after_days_away(const Rating& rating, double days) {
    const double growth = std::max(days, 0.0) * squared(glicko_scale * rating.volatility);
    Rating later = rating;
    later.deviation = std::min(std::sqrt(squared(rating.deviation) + growth), Rating{}.deviation);
    return later;
}

}  // namespace arcade
