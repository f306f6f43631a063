#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

// The table of any contest in which players meet two at a time.

namespace arcade {

struct ContestGame {
    /// From 1.
    int round = 1;
    /// Indices into the contest's names, the opener first.
    std::array<int, 2> players{};
    std::string moves;
    /// One of those two, or nobody after a tie.
    std::optional<int> winner;
};

struct Interval {
    double low = 0;
    double high = 0;
};

/// One player's results.
struct WinsAndLosses {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    /// Counts a game in which that player took part.
    void add(const ContestGame& game, int player);

    [[nodiscard]] int games() const { return wins + draws + losses; }
    [[nodiscard]] double points() const { return wins + draws / 2.0; }
    /// Of the points that were played for, from 0 to 1. A half before any game.
    [[nodiscard]] double share() const;
    /// Wilson's 95% interval for the share in the long run. Ties make it err on the wide side.
    [[nodiscard]] Interval share_range() const;
};

struct StandingsRow {
    std::string name;
    /// From 1. Those with equal points share a place.
    int place = 1;
    WinsAndLosses results;
};

/// The most points first, and otherwise in the order of the names.
[[nodiscard]] std::vector<StandingsRow> standings_of(std::span<const std::string> names,
                                                     std::span<const ContestGame> games);

}  // namespace arcade
