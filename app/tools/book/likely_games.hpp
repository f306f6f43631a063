#pragma once

#include <array>
#include <functional>
#include <map>
#include <vector>

#include "engine/connect/computer/computer.hpp"

namespace arcade::connect::solver {

inline constexpr std::array sampled_levels = {Level::beginner, Level::casual, Level::strong,
                                              Level::perfect};

/// How often each position comes up in games between those four levels, one move at a time.
/// The three that err also stand in for people, and all often open at random.
class LikelyGames {
public:
    using BestColumns = std::function<std::vector<int>(const Position&)>;

    /// Begins at the empty board, with so many games shared among the pairings.
    explicit LikelyGames(int games);

    /// Those that at least one of the games is expected to have reached.
    [[nodiscard]] std::vector<Position> positions() const;

    /// Makes a move in every game. It asks only about positions().
    void advance(const BestColumns& best_columns);

private:
    /// The share of a level's moves that go to each column.
    using Chances = std::array<double, standard_shape.columns>;

    struct Visits {
        Board board;
        /// The games expected, by the level to move and then the other.
        std::array<std::array<double, sampled_levels.size()>, sampled_levels.size()> games{};

        [[nodiscard]] double total() const;
    };

    Chances chances_of(std::size_t level, const Visits& visits, const BestColumns& best_columns);
    Chances sampled(Level level, const Board& board, int samples);

    std::map<WideCells, Visits> by_key_;
    Computer computer_;
    std::uint64_t samples_taken_ = 0;
};

}  // namespace arcade::connect::solver
