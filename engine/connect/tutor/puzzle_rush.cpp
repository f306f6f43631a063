#include "engine/connect/tutor/puzzle_rush.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/connect/mirror.hpp"

namespace arcade::connect {
namespace {

constexpr int rush_puzzles_of_each_kind = 5;

}  // namespace

PuzzleRush::PuzzleRush(std::span<const Puzzle> puzzles, Seed seed) {
    std::vector<Puzzle> shuffled(puzzles.begin(), puzzles.end());
    Random(seed).shuffle(std::span(shuffled));
    std::map<std::pair<PuzzleGoal, int>, int> taken;
    for (Puzzle& puzzle : shuffled) {
        if (puzzle.moves > 1 &&
            ++taken[{puzzle.goal(), puzzle.moves}] <= rush_puzzles_of_each_kind) {
            // So that a rush does not give away the column of a rated puzzle.
            puzzle.board = mirrored(puzzle.board);
            puzzle.solution = mirrored(puzzle.solution, Shape{});
            queue_.push_back(std::move(puzzle));
        }
    }
    std::ranges::stable_sort(queue_, {}, &Puzzle::difficulty);
}

bool PuzzleRush::answer(Column column) {
    const bool right = column == puzzle().solution;
    ++(right ? score_ : misses_);
    return right;
}

}  // namespace arcade::connect
