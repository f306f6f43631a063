#include "engine/connect/tutor/puzzle_progress.hpp"

#include <algorithm>
#include <array>

#include "engine/connect/notation.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view progress_name = "connect4-puzzles";
constexpr std::array<std::string_view, 4> mark_words = {"", "missed", "helped", "solved"};

PuzzleMark mark_named(std::string_view word) {
    const auto index = std::ranges::find(mark_words, word) - mark_words.begin();
    return index < std::ssize(mark_words) ? static_cast<PuzzleMark>(index) : PuzzleMark::untried;
}

}  // namespace

PuzzleProgress::PuzzleProgress(Preferences& preferences)
    : preferences_(&preferences), marks_(preferences.recall(progress_name)) {}

PuzzleMark PuzzleProgress::mark_of(const Puzzle& puzzle) const {
    return mark_named(lookup(marks_, format_position(puzzle.board)));
}

void PuzzleProgress::refresh() {
    marks_ = overlaid(marks_, preferences_->recall(progress_name));
}

void PuzzleProgress::raise(const Puzzle& puzzle, PuzzleMark mark) {
    refresh();
    if (mark > mark_of(puzzle)) {
        const std::string word(mark_words[static_cast<int>(mark)]);
        const Fields change{{format_position(puzzle.board), word}};
        marks_ = overlaid(marks_, change);
        preferences_->remember(progress_name, change);
    }
}

int PuzzleProgress::count_solved(std::span<const Puzzle> puzzles,
                                 std::optional<PuzzleTheme> theme) const {
    return static_cast<int>(std::ranges::count_if(puzzles, [&](const Puzzle& puzzle) {
        return puzzle.theme == theme.value_or(puzzle.theme) &&
               mark_of(puzzle) >= PuzzleMark::helped;
    }));
}

int PuzzleProgress::next_unsolved(std::span<const Puzzle> puzzles, int from) const {
    const auto count = static_cast<int>(puzzles.size());
    for (int index = from; index < from + count; ++index) {
        if (mark_of(puzzles[index % count]) < PuzzleMark::helped) {
            return index % count;
        }
    }
    return from % count;
}

int count_solved_puzzles(Preferences& preferences) {
    return static_cast<int>(std::ranges::count_if(
        preferences.recall(progress_name),
        [](const auto& mark) { return mark_named(mark.second) >= PuzzleMark::helped; }));
}

}  // namespace arcade::connect
