#include "engine/connect/tutor/puzzle_trainer.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

#include "engine/connect/notation.hpp"

namespace arcade::connect {
namespace {

constexpr double puzzle_deviation = 80;
constexpr double newcomers_rating = 1000;

/// A newcomer's or, for someone who solved puzzles before they were
/// rated, the mean difficulty of those.
double first_rating(std::span<const Puzzle> puzzles, const PuzzleProgress& progress) {
    double total = 0;
    int solved = 0;
    for (const Puzzle& puzzle : puzzles) {
        if (progress.mark_of(puzzle) == PuzzleMark::solved) {
            total += puzzle.difficulty;
            ++solved;
        }
    }
    return solved > 0 ? total / solved : newcomers_rating;
}

}  // namespace

PuzzleTrainer::PuzzleTrainer(std::vector<Puzzle> puzzles, Preferences& preferences, Day today)
    : puzzles_(std::move(puzzles)),
      preferences_(&preferences),
      today_(today),
      progress_(preferences) {
    refresh();
    const auto set = std::ranges::find(puzzles_, scores_.daily_position, [](const Puzzle& puzzle) {
        return format_position(puzzle.board);
    });
    daily_ = scores_.daily_day == today && set != puzzles_.end()
                 ? static_cast<int>(set - puzzles_.begin())
                 : nearest(static_cast<Seed>(today), std::nullopt, -1);
    scores_.daily_position = format_position(puzzles_[daily_].board);
    scores_.daily_day = today;
    scores_.remember(preferences);
}

void PuzzleTrainer::refresh() {
    progress_.refresh();
    scores_ = PuzzleScores::recall(*preferences_);
    if (scores_.rating.history.empty()) {
        scores_.rating.rating.value = first_rating(puzzles_, progress_);
    }
}

int PuzzleTrainer::nearest(Seed seed, std::optional<PuzzleTheme> theme, int except,
                           int longest) const {
    std::vector<int> order(puzzles_.size());
    std::iota(order.begin(), order.end(), 0);
    Random(seed).shuffle(std::span(order));
    const int rating = scores_.rating.rating.rounded();
    const auto unsuitability = [&](int index) {
        const Puzzle& puzzle = puzzles_[index];
        return std::tuple(theme && puzzle.theme != *theme, index == except,
                          progress_.mark_of(puzzle), puzzle.moves > longest,
                          std::abs(puzzle.difficulty - rating));
    };
    return std::ranges::min(order, {}, unsuitability);
}

int PuzzleTrainer::suggested(std::optional<PuzzleTheme> theme, int longest) const {
    return nearest(derive(static_cast<Seed>(today_), scores_.rating.rating.rounded()), theme,
                   daily_, longest);
}

bool PuzzleTrainer::rate_first_try(int index, GameResult result) {
    refresh();
    const bool first = progress_.mark_of(puzzles_[index]) == PuzzleMark::untried;
    if (first) {
        const Rating puzzle{static_cast<double>(puzzles_[index].difficulty), puzzle_deviation};
        scores_.rating.add_game(puzzle, result, today_);
    }
    return first;
}

void PuzzleTrainer::miss(int index) {
    if (rate_first_try(index, GameResult::loss)) {
        progress_.raise(puzzles_[index], PuzzleMark::missed);
        scores_.remember(*preferences_);
    }
}

bool PuzzleTrainer::solve(int index) {
    const bool clean = rate_first_try(index, GameResult::win);
    progress_.raise(puzzles_[index], clean ? PuzzleMark::solved : PuzzleMark::helped);
    if (index == daily_) {
        scores_.extend_streak(today_);
    }
    scores_.remember(*preferences_);
    return clean;
}

bool PuzzleTrainer::finish_rush(int score) {
    refresh();
    const bool best = score > scores_.best_rush;
    scores_.best_rush = std::max(scores_.best_rush, score);
    scores_.rush_scores.push_back(score);
    scores_.remember(*preferences_);
    return best;
}

}  // namespace arcade::connect
