#pragma once

#include <span>

#include "engine/core/record.hpp"

// Mark Glickman's Glicko-2 rating system, with a system constant (tau) of 0.5.

namespace arcade {

/// A default one is a newcomer's.
struct Rating {
    double value = 1500;
    /// The standard deviation of `value`.
    double deviation = 350;
    /// How erratic the results are, on Glicko-2's own scale.
    double volatility = 0.06;

    /// The value as it is shown.
    [[nodiscard]] int rounded() const;

    /// Whether the deviation is too large for the value to mean much.
    [[nodiscard]] bool provisional() const { return deviation > 110; }

    bool operator==(const Rating&) const = default;
};

enum class GameResult { loss, draw, win };

/// The same result, as the opponent sees it.
[[nodiscard]] constexpr GameResult reversed(GameResult result) {
    if (result == GameResult::draw) {
        return result;
    }
    return result == GameResult::win ? GameResult::loss : GameResult::win;
}

/// Of a game that has one result.
[[nodiscard]] constexpr GameResult result_in(const Results& results) {
    if (results.draws > 0) {
        return GameResult::draw;
    }
    return results.wins > 0 ? GameResult::win : GameResult::loss;
}

struct RatedGame {
    /// As it was before the game.
    Rating opponent;
    GameResult result = GameResult::draw;
};

/// The rating after a rating period with these games.
[[nodiscard]] Rating after_games(const Rating& rating, std::span<const RatedGame> games);

/// The rating after one game, which is a rating period of its own.
[[nodiscard]] Rating after_game(const Rating& rating, const Rating& opponent, GameResult result);

/// Each day without a game is an empty rating period, which raises the deviation, up to a
/// newcomer's. Negative days, from a clock that was set back, count as none.
[[nodiscard]] Rating after_days_away(const Rating& rating, double days);

/// The share of the points, from 0 to 1, that the player can expect from this opponent.
[[nodiscard]] double expected_score(const Rating& rating, const Rating& opponent);

}  // namespace arcade
