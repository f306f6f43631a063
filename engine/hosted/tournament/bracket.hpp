#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/hosted/tournament/tournament.hpp"

namespace arcade::tournament {

/// The leg that follows two that leave a tie level. The higher seed opens it, and must win it.
inline constexpr int decider = 2;

/// Two places of a knockout, and who goes on from them.
struct Tie {
    /// Nobody until the tie before is decided, or in the first round for a bye.
    std::array<std::optional<int>, 2> players;
    /// In half points.
    std::array<int, 2> scores{};
    /// The numbers of its games that count.
    std::vector<int> games;
    /// The leg that is to be played, unless one is in play.
    std::optional<int> next_leg;
    std::optional<int> winner;
};

struct Bracket {
    /// The first round first, each from the top.
    std::vector<std::vector<Tie>> rounds;

    [[nodiscard]] std::optional<int> champion() const { return rounds.back().front().winner; }
};

/// Of a knockout that has started. The best seeds get the byes, and meet last.
[[nodiscard]] Bracket bracket_of(const Tournament& tournament);

/// The numbers of the games that followed from a result which no longer holds.
[[nodiscard]] std::vector<int> games_outside_the_bracket(const Tournament& tournament);

}  // namespace arcade::tournament
