#include "engine/connect/tutor/puzzle_progress.hpp"

#include <algorithm>

#include "engine/connect/notation.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view progress_name = "connect4-puzzles";
constexpr std::string_view solved_word = "solved";
constexpr std::string_view helped_word = "helped";

}  // namespace

PuzzleProgress::PuzzleProgress(Preferences& preferences)
    : preferences_(&preferences), marks_(preferences.recall(progress_name)) {}

PuzzleMark PuzzleProgress::mark_of(const Puzzle& puzzle) const {
    const std::string word = lookup(marks_, format_position(puzzle.board));
    if (word == solved_word) {
        return PuzzleMark::solved;
    }
    return word == helped_word ? PuzzleMark::helped : PuzzleMark::unsolved;
}

void PuzzleProgress::raise(const Puzzle& puzzle, PuzzleMark mark) {
    // Another copy of the arcade may have solved some meanwhile.
    marks_ = overlaid(marks_, preferences_->recall(progress_name));
    if (mark > mark_of(puzzle)) {
        const std::string word(mark == PuzzleMark::solved ? solved_word : helped_word);
        const Fields change{{format_position(puzzle.board), word}};
        marks_ = overlaid(marks_, change);
        preferences_->remember(progress_name, change);
    }
}

int PuzzleProgress::count_solved(std::span<const Puzzle> puzzles) const {
    return static_cast<int>(std::ranges::count_if(
        puzzles, [&](const Puzzle& puzzle) { return mark_of(puzzle) != PuzzleMark::unsolved; }));
}

int PuzzleProgress::next_unsolved(std::span<const Puzzle> puzzles, int from) const {
    const auto count = static_cast<int>(puzzles.size());
    for (int index = from; index < from + count; ++index) {
        if (mark_of(puzzles[index % count]) == PuzzleMark::unsolved) {
            return index % count;
        }
    }
    return from % count;
}

}  // namespace arcade::connect
