#pragma once

#include <span>

#include "engine/connect/tutor/puzzle.hpp"
#include "engine/core/archive.hpp"

namespace arcade::connect {

enum class PuzzleMark {
    untried,
    /// A wrong move was made or a hint taken, and it has not been finished.
    missed,
    /// Finished after that.
    helped,
    /// At the first try.
    solved,
};

/// Which puzzles a player has solved. They are kept by position, so the marks outlast a change in
/// the puzzles' order.
class PuzzleProgress {
public:
    explicit PuzzleProgress(Preferences& preferences);

    [[nodiscard]] PuzzleMark mark_of(const Puzzle& puzzle) const;

    /// Takes in what another copy of the arcade has marked meanwhile.
    void refresh();

    /// A mark is only ever raised.
    void raise(const Puzzle& puzzle, PuzzleMark mark);

    /// With help or without.
    [[nodiscard]] int count_solved(std::span<const Puzzle> puzzles,
                                   std::optional<PuzzleTheme> theme = std::nullopt) const;

    /// The first unsolved one from that index on, going round; that index if all are solved.
    [[nodiscard]] int next_unsolved(std::span<const Puzzle> puzzles, int from) const;

private:
    Preferences* preferences_;
    Fields marks_;
};

/// How many puzzles the player has solved, with help or without. It does not read the puzzles.
[[nodiscard]] int count_solved_puzzles(Preferences& preferences);

}  // namespace arcade::connect
