#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/connect/progress/ladder_progress.hpp"
#include "engine/connect/route/stages.hpp"
#include "engine/connect/study/practice.hpp"
#include "engine/connect/tutor/puzzle_progress.hpp"

namespace arcade::connect {

/// One thing to do on the route.
struct RouteStep {
    /// They are saved by number, so new ones go last.
    enum class Kind {
        practice,
        lesson,
        puzzles,
        lines,
        game,
        review,
        sparring,
        defences,
        placement,
        victory,
    };

    Kind kind = Kind::practice;
    /// The stage whose lesson, puzzles or rung it is.
    Level stage = Level::beginner;
    /// Which of the stage's lessons. Otherwise the count at which it is done: of puzzles of the
    /// stage's theme solved, of opening moves met, or of rated games played. For a game, 0 asks
    /// for a win.
    int number = 0;

    bool operator==(const RouteStep&) const = default;
};

/// What the page says of a step.
struct StepText {
    std::string label;
    /// How far it has come: "2 of 5".
    std::string note;
    /// A sentence or two.
    std::string help;
    /// What line mode takes for it.
    std::string word;
};

/// Where one player stands, as of when it was made. Nothing is ever locked.
class Route {
public:
    /// All three outlive it.
    Route(const StudyMaterial& material, Archive& archive, Preferences& preferences, Day today);

    [[nodiscard]] const LadderProgress& ladder() const { return ladder_; }
    [[nodiscard]] Level stage() const { return ladder_.suggested(); }
    [[nodiscard]] Practice& practice() { return practice_; }
    [[nodiscard]] const OpeningProgress& openings() const { return openings_; }
    /// The positions that are due, as far as one sitting goes.
    [[nodiscard]] const ExerciseSet& due() const { return due_; }

    [[nodiscard]] std::vector<RouteStep> steps_of(Level stage) const;
    /// Ten minutes' worth. They are chosen at the day's first look, and kept.
    [[nodiscard]] const std::vector<RouteStep>& todays_steps() const { return plan_; }
    /// The first of them that is still to do.
    [[nodiscard]] std::optional<RouteStep> next_today() const;

    [[nodiscard]] bool is_done(const RouteStep& step) const;
    /// For today's list, which also counts a lesson that needed hints: what was missed is queued.
    [[nodiscard]] bool is_done_today(const RouteStep& step) const;
    [[nodiscard]] StepText text_of(const RouteStep& step) const;
    [[nodiscard]] const Lesson& lesson_of(const RouteStep& step) const;
    /// The puzzles or the opening moves that it still asks for.
    [[nodiscard]] int left_in(const RouteStep& step) const;

    /// For the page that follows a win over Zero: what it took, a sentence at a time.
    [[nodiscard]] std::vector<std::string> victory_sentences() const;

private:
    [[nodiscard]] int count_for(const RouteStep& step) const;
    [[nodiscard]] std::vector<RouteStep> plan_day() const;
    [[nodiscard]] std::vector<RouteStep> new_steps(Level stage, int seconds) const;

    Day today_;
    Practice practice_;
    LadderProgress ladder_;
    PuzzleProgress puzzles_;
    ExerciseSet due_;
    OpeningProgress openings_;
    OpeningProgress defences_;
    Fields kept_;
    std::vector<RouteStep> plan_;
};

/// For the practice and the review, which leave no other trace of having been done today.
void mark_done(Preferences& preferences, RouteStep::Kind kind, Day today);

/// Whether they have been chosen.
[[nodiscard]] bool has_todays_steps(Preferences& preferences, Day today);

/// So that they are chosen afresh.
void forget_todays_steps(Preferences& preferences);

// These two are for the home screen, and spare it the cost of a Route.

/// Whether today's steps are still to do, for someone who has begun the route or the ladder.
[[nodiscard]] bool today_is_waiting(Archive& archive, Preferences& preferences, Day today);
/// "practice is due", "done".
[[nodiscard]] std::string todays_note(Preferences& preferences, Day today);

/// A few ever harder positions. The first miss ends it, and moves the player up to their stage.
[[nodiscard]] ExerciseSet placement_test(const StudyMaterial& material, Preferences& preferences,
                                         Seed seed);

}  // namespace arcade::connect
