#pragma once

#include <span>

#include "engine/connect/tutor/puzzle.hpp"
#include "engine/core/archive.hpp"

namespace arcade::connect {

enum class PuzzleMark { unsolved, helped, solved };

/// Which puzzles a player has solved. They are kept by position, so the marks outlast a change in
/// the puzzles' order.
class PuzzleProgress {
public:
    explicit PuzzleProgress(Preferences& preferences);

    [[nodiscard]] PuzzleMark mark_of(const Puzzle& puzzle) const;

    /// A mark is only ever raised.
    void raise(const Puzzle& puzzle, PuzzleMark mark);

    /// With help or without.
    [[nodiscard]] int count_solved(std::span<const Puzzle> puzzles) const;

    /// The first unsolved one from that index on, going round; that index if all are solved.
    [[nodiscard]] int next_unsolved(std::span<const Puzzle> puzzles, int from) const;

private:
    Preferences* preferences_;
    Fields marks_;
};

}  // namespace arcade::connect
