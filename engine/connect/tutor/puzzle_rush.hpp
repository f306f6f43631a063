#pragma once

#include <span>
#include <vector>

#include "engine/connect/tutor/puzzle.hpp"

namespace arcade::connect {

/// A run of ever harder puzzles, in which only the first move is asked for. The front end keeps
/// the time.
class PuzzleRush {
public:
    static constexpr int seconds = 180;
    static constexpr int most_misses = 3;

    /// There is at least one puzzle.
    PuzzleRush(std::span<const Puzzle> puzzles, Seed seed);

    /// The rush is not over.
    [[nodiscard]] const Puzzle& puzzle() const { return queue_[score_ + misses_]; }
    [[nodiscard]] int score() const { return score_; }
    [[nodiscard]] int misses() const { return misses_; }
    [[nodiscard]] bool over() const {
        return misses_ == most_misses || score_ + misses_ == std::ssize(queue_);
    }

    /// Whether the column was right. Either way the next puzzle follows.
    bool answer(Column column);

private:
    std::vector<Puzzle> queue_;
    int score_ = 0;
    int misses_ = 0;
};

}  // namespace arcade::connect
