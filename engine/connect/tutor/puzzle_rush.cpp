#include "engine/connect/tutor/puzzle_rush.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace arcade::connect {
namespace {

constexpr int rush_puzzles_of_each_difficulty = 5;

Puzzle mirrored(const Puzzle& puzzle) {
    const auto opposite = [](Column column) { return Column{Shape{}.columns - 1 - column.index}; };
    Board board;
    for (const Column column : puzzle.board.moves()) {
        std::ignore = board.drop(opposite(column));
    }
    return {board, puzzle.moves, opposite(puzzle.solution), puzzle.goal};
}

}  // namespace

PuzzleRush::PuzzleRush(std::span<const Puzzle> puzzles, Seed seed) {
    std::vector<Puzzle> shuffled(puzzles.begin(), puzzles.end());
    Random(seed).shuffle(std::span(shuffled));
    std::map<int, int> taken;
    for (const Puzzle& puzzle : shuffled) {
        // Mirrored, so that a rush does not give away the column of a rated puzzle.
        if (++taken[puzzle.difficulty()] <= rush_puzzles_of_each_difficulty) {
            queue_.push_back(mirrored(puzzle));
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
