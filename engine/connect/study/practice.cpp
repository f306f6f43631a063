#include "engine/connect/study/practice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/mirror.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opening/line_ending.hpp"
#include "engine/connect/study/own_mistakes.hpp"
#include "engine/connect/tutor/puzzle_progress.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view lessons_preference = "connect4.lessons";
constexpr std::string_view puzzle_prefix = "puzzle ";

Exercise opening_exercise(const Repertoire& repertoire, const Board& board) {
    const RepertoireMove move = repertoire.move_in(StandardPosition::of(board)).value();
    const std::optional<FollowUpPlan> plan = move.plan();
    return {.board = board,
            .task = "Play the move of your repertoire.",
            .answers = columns_of(move),
            .explanation = plan ? "The line ends here. " + plan_in_words(*plan) : "",
            .objection = "Your repertoire has another move.",
            .key = opening_key(move.position)};
}

std::optional<Exercise> lesson_exercise(const std::vector<Lesson>& lessons, std::string_view key) {
    for (const Lesson& lesson : lessons) {
        const auto found = std::ranges::find(lesson.exercises, key, &Exercise::key);
        if (found != lesson.exercises.end()) {
            Exercise exercise = *found;
            exercise.task = fmt::format("{}: {}", lesson.title, exercise.task);
            return exercise;
        }
    }
    return std::nullopt;
}

}  // namespace

Exercise puzzle_exercise(const Puzzle& puzzle) {
    return {.board = puzzle.board,
            .task = puzzle.goal() == PuzzleGoal::win
                        ? fmt::format("{}. Find the first move.", task_of(puzzle))
                        : "Find the one move that does not lose.",
            .answers = {puzzle.solution}};
}

std::optional<Departure> own_departure(const StudyMaterial& material, const ReviewedGame& game) {
    if (game.own_sides.size() != 1 || game.given_moves > 0) {
        return std::nullopt;
    }
    return departure_from(material.repertoire_of(game.own_sides.front()), game.board);
}

Schedule practice_schedule(Preferences& preferences, Day today) {
    return {preferences, "connect4.practice", today};
}

Practice::Practice(const StudyMaterial& material, Preferences& preferences, Day today)
    : material_(&material),
      preferences_(&preferences),
      schedule_(practice_schedule(preferences, today)) {}

void Practice::add_if_new(const std::string& key) {
    if (!schedule_.find(key)) {
        schedule_.miss(key);
    }
}

void Practice::take_in_missed_puzzles() {
    const PuzzleProgress progress(*preferences_);
    for (const Puzzle& puzzle : material_->puzzles) {
        if (const PuzzleMark mark = progress.mark_of(puzzle);
            mark == PuzzleMark::missed || mark == PuzzleMark::helped) {
            add_if_new(std::string(puzzle_prefix) + format_position(puzzle.board));
        }
    }
}

/// Nothing for a key that this release has no position for.
std::optional<Exercise> Practice::exercise_for(std::string_view key, bool mirror) const {
    if (const std::optional<Cells> position = position_in_key(key)) {
        for (const Repertoire* repertoire : {&material_->openings, &material_->defences}) {
            if (const int index = repertoire->index_of(*position); index != Repertoire::none) {
                const Board board = repertoire->board_of(index);
                return opening_exercise(*repertoire, mirror ? mirrored(board) : board);
            }
        }
    }
    std::optional<Exercise> exercise = mistake_exercise(key);
    if (key.starts_with(puzzle_prefix)) {
        const Result<Board> board = parse_position(key.substr(puzzle_prefix.size()), Shape{});
        const auto puzzle = std::ranges::find_if(
            material_->puzzles, [&](const Puzzle& each) { return board && each.board == *board; });
        if (puzzle != material_->puzzles.end()) {
            exercise = puzzle_exercise(*puzzle);
            exercise->key = key;
        }
    }
    exercise = exercise ? exercise : lesson_exercise(material_->lessons, key);
    return exercise && mirror ? mirrored(*exercise) : exercise;
}

Exercise Practice::mirror_image_of(const Exercise& exercise) const {
    const Exercise upright = exercise_for(exercise.key, false).value();
    return upright.board == exercise.board ? exercise_for(exercise.key, true).value() : upright;
}

ExerciseSet Practice::due() {
    take_in_missed_puzzles();
    for (const std::string& key : mistake_keys_of_release_2(*preferences_)) {
        add_if_new(key);
    }
    ExerciseSet set{.title = "Practice",
                    .after_miss = ExerciseSet::AfterMiss::ask_again_at_the_end};
    for (const std::string& key : schedule_.due()) {
        if (set.exercises.size() == most_in_a_sitting) {
            break;
        }
        const bool mirror = schedule_.find(key).value().streak % 2 == 1;
        if (std::optional<Exercise> exercise = exercise_for(key, mirror)) {
            set.exercises.push_back(*std::move(exercise));
        }
    }
    return set;
}

void Practice::answer(const Exercise& exercise, bool clean) {
    if (exercise.key.empty()) {
        return;
    }
    if (!clean) {
        schedule_.miss(exercise.key);
        return;
    }
    schedule_.recall(exercise.key);
    const auto is_learnt = [this](const Exercise& each) {
        return schedule_.find(each.key).value_or(Memory{}).is_learnt();
    };
    for (const Lesson& lesson : material_->lessons) {
        if (std::ranges::count(lesson.exercises, exercise.key, &Exercise::key) > 0 &&
            std::ranges::all_of(lesson.exercises, is_learnt)) {
            preferences_->remember(lessons_preference, {{lesson.id, "done"}});
        }
    }
}

bool Practice::is_done(const Lesson& lesson) const {
    return preferences_->recall(lessons_preference).contains(lesson.id);
}

bool Practice::is_taken(const Lesson& lesson) const {
    return is_done(lesson) || std::ranges::all_of(lesson.exercises, [this](const Exercise& each) {
               return schedule_.find(each.key).has_value();
           });
}

void Practice::keep_mistakes(const ReviewedGame& game, const Review& review,
                             std::span<const std::string_view> reached) {
    const auto is_within_reach = [&](const Reason& reason) {
        return is_tactical(reason.fault.value()) ||
               std::ranges::count(reached, reason.lesson) > 0 ||
               is_taken(lesson_with(material_->lessons, reason.lesson));
    };
    for (const std::string& key : mistake_keys(game, review, is_within_reach)) {
        add_if_new(key);
    }
    const std::optional<Departure> departure = own_departure(*material_, game);
    if (!departure || !departure->missed || departure->missed->is_forced()) {
        return;
    }
    if (has_begun_repertoire(game.own_sides.front())) {
        schedule_.miss(opening_key(departure->missed->position));
    }
}

bool Practice::has_begun_repertoire(Side side) const {
    return schedule_.find(opening_key(material_->repertoire_of(side).entries().front().position))
        .has_value();
}

}  // namespace arcade::connect
