#pragma once

#include <vector>

#include "engine/connect/computer/oracle.hpp"

namespace arcade::connect {

/// Different positions to start games from, so that players who never vary still play new games.
/// Each has an even number of moves, and is as short as their number allows. On the classic board
/// each is a tie with best play, and on any other nobody wins it within two moves.
class Openings {
public:
    /// The empty board every time.
    explicit Openings(Shape shape) : shape_(shape), openings_(1) {}
    /// Fewer than are wanted if the board has no more, and the empty board if it has none.
    Openings(Shape shape, int wanted, Seed seed, Oracle& oracle);

    [[nodiscard]] int count() const { return static_cast<int>(openings_.size()); }
    /// From 0. After the last they begin again.
    [[nodiscard]] Board at(int index) const;

private:
    Shape shape_;
    std::vector<std::vector<Column>> openings_;
};

}  // namespace arcade::connect
