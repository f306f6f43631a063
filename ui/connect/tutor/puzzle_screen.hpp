#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "engine/connect/tutor/puzzle_progress.hpp"
#include "ui/connect/services.hpp"

namespace arcade::connect {

/// What the menu and the puzzles opened from it share.
struct PuzzleSet {
    std::vector<Puzzle> puzzles;
    PuzzleProgress progress;
    int of_the_day = 0;

    [[nodiscard]] int count() const { return static_cast<int>(puzzles.size()); }
    [[nodiscard]] int solved() const { return progress.count_solved(puzzles); }
    [[nodiscard]] std::span<const Puzzle> of_length(int moves) const {
        return std::ranges::equal_range(puzzles, moves, {}, &Puzzle::moves);
    }
};

[[nodiscard]] kit::ScreenPtr puzzle_menu(const Services& services);
[[nodiscard]] kit::ScreenPtr puzzle_screen(std::shared_ptr<PuzzleSet> set, int index,
                                           const Services& services);

}  // namespace arcade::connect
