#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/connect/tutor/puzzle_progress.hpp"
#include "engine/connect/tutor/puzzle_scores.hpp"

namespace arcade::connect {

/// Chooses puzzles that suit one player, and keeps their results. A puzzle is named by its index.
/// Only the first try at each is rated.
class PuzzleTrainer {
public:
    /// There is at least one puzzle.
    PuzzleTrainer(std::vector<Puzzle> puzzles, Preferences& preferences, Day today);

    [[nodiscard]] const std::vector<Puzzle>& puzzles() const { return puzzles_; }
    [[nodiscard]] int count() const { return static_cast<int>(puzzles_.size()); }
    [[nodiscard]] const PuzzleProgress& progress() const { return progress_; }
    [[nodiscard]] const PuzzleScores& scores() const { return scores_; }
    [[nodiscard]] Day today() const { return today_; }

    /// It suits the rating as the day began, and stays the same all day.
    [[nodiscard]] int daily() const { return daily_; }

    /// An untried puzzle near the rating, other than the daily one, and if it can be no longer than
    /// `longest`.
    [[nodiscard]] int suggested(std::optional<PuzzleTheme> theme = std::nullopt,
                                int longest = longest_puzzle) const;

    /// For a wrong move or a hint. It counts at once, so that leaving does not undo it.
    void miss(int index);

    /// Whether it was a clean solve: at the first try, without a wrong move or a hint.
    bool solve(int index);

    /// Whether the score is a new best.
    bool finish_rush(int score);

private:
    void refresh();
    [[nodiscard]] int nearest(Seed seed, std::optional<PuzzleTheme> theme, int except,
                              int longest = longest_puzzle) const;
    [[nodiscard]] bool rate_first_try(int index, GameResult result);

    std::vector<Puzzle> puzzles_;
    Preferences* preferences_;
    Day today_;
    PuzzleProgress progress_;
    PuzzleScores scores_;
    int daily_ = 0;
};

}  // namespace arcade::connect
