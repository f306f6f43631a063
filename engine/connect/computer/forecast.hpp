#pragma once

#include <compare>
#include <string>

#include "engine/connect/board.hpp"

namespace arcade::connect {

enum class Outcome { loss, draw, win };

/// How a game will end for one side if both play their best.
struct Forecast {
    Outcome outcome = Outcome::draw;
    /// The winner's moves from here, the last included; 0 for a draw.
    int moves = 0;

    [[nodiscard]] static Forecast win_in(int moves) { return {Outcome::win, moves}; }
    [[nodiscard]] static Forecast loss_in(int moves) { return {Outcome::loss, moves}; }

    /// The same end, as the other side sees it.
    [[nodiscard]] Forecast reversed() const;

    bool operator==(const Forecast&) const = default;
    /// The greater is the better: a quicker win, or a slower loss.
    std::strong_ordering operator<=>(const Forecast& other) const;
};

/// The solver's score of a forecast for the side to move.
[[nodiscard]] int score_of(const Board& board, Forecast forecast);

/// "win in 7", "tie", "lose in 4".
[[nodiscard]] std::string to_string(Forecast forecast);

}  // namespace arcade::connect
