#include "ui/connect/control/exercise.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/tutor/hints.hpp"

namespace arcade::connect {

using AfterMiss = ExerciseSet::AfterMiss;

Exercises lesson_exercises(const Lesson& lesson) {
    const auto on_end = [count = std::ssize(lesson.exercises)](int right) {
        return std::string(
            right == count ? "" : "What you missed or skipped will come back in your practice.");
    };
    return {{.title = lesson.title, .exercises = lesson.exercises, .on_end = on_end}};
}

Result<Exercises> due_exercises(const Services& services) {
    ExerciseSet set = practice_of(services).due();
    if (set.exercises.empty()) {
        return Error{"Nothing is due. Review a game, and your mistakes in it come here."};
    }
    set.on_end = [&preferences = services.preferences, today = services.today()](int /*right*/) {
        mark_done(preferences, RouteStep::Kind::practice, today);
        return std::string();
    };
    return Exercises{std::move(set)};
}

ExerciseController::ExerciseController(Exercises exercises, Services services)
    : BoardController(std::move(services)),
      exercises_(std::move(exercises)),
      board_(exercise().board) {}

std::string ExerciseController::place() const {
    // Those that were missed come again at the end, and would make the total run away.
    const std::vector<Exercise>& all = exercises_.set.exercises;
    int firsts = 0;
    while (firsts < std::ssize(all) &&
           (all[firsts].key.empty() ||
            std::ranges::find(all, all[firsts].key, &Exercise::key) == all.begin() + firsts)) {
        ++firsts;
    }
    return exercises_.index < firsts ? fmt::format("{} of {}", exercises_.index + 1, firsts)
                                     : fmt::format("again, {} of {}", exercises_.index + 1 - firsts,
                                                   std::ssize(all) - firsts);
}

bool ExerciseController::is_last() const {
    return exercises_.index + 1 == std::ssize(exercises_.set.exercises) ||
           (missed_ && exercises_.set.after_miss == AfterMiss::end);
}

bool ExerciseController::solved() const {
    return played() && exercise().accepts(board_.moves().back());
}

bool ExerciseController::may_try_again() const {
    return !solved() && exercises_.set.after_miss != AfterMiss::end;
}

std::optional<Reason> ExerciseController::comment() const {
    if (!played() || (solved() && !exercise().explanation.empty())) {
        const std::string& text = played() ? exercise().explanation : exercise().task;
        return Reason{.text = text, .cells = cells_named_in(text, board_.shape())};
    }
    return reason_;
}

control::Actions ExerciseController::actions() {
    if (played()) {
        const char* const onward = is_last() ? "finish" : "next";
        return {{.help = may_try_again() ? "take the move back" : "go on",
                 .keys = {Key::enter, Key::space},
                 .footer = may_try_again() ? "try again" : onward,
                 .guarded = true,
                 .run = [this] { return go_on(); }}};
    }
    const auto hint = [this] {
        miss();
        hinted_column_ = exercise().answers.front();
        report(Event::Kind::result, fmt::format("Hint: play {}.", hinted_column_->letter()));
        return Status{};
    };
    const auto skip = [this] {
        if (!std::exchange(missed_, true)) {
            practice_of(services()).answer(exercise(), false);
        }
        report(Event::Kind::remark, fmt::format("Skipped. The move to find was in column {}.",
                                                exercise().answers.front().letter()));
        return go_to_next();
    };
    return {
        {.word = "hint", .help = "point at a right move", .keys = {Key::tab, Key::up}, .run = hint},
        {.word = "skip", .help = "leave this one for your practice", .run = skip}};
}

/// It is kept at once, so that leaving does not undo it.
void ExerciseController::miss() {
    if (std::exchange(missed_, true)) {
        return;
    }
    practice_of(services()).answer(exercise(), false);
    std::vector<Exercise>& all = exercises_.set.exercises;
    if (exercises_.set.after_miss == AfterMiss::ask_again_at_the_end &&
        std::ranges::count(all, exercise().key, &Exercise::key) == 1) {
        all.push_back(practice_of(services()).mirror_image_of(exercise()));
    }
}

Status ExerciseController::drop(Column column) {
    if (Status dropped = board_.drop(column); !dropped) {
        return dropped;
    }
    report(Event::Kind::move);
    if (!solved()) {
        miss();
        return {};
    }
    if (!missed_) {
        practice_of(services()).answer(exercise(), true);
        ++exercises_.right;
    }
    report(Event::Kind::result);
    return {};
}

Status ExerciseController::go_on() {
    if (!may_try_again()) {
        return go_to_next();
    }
    board_ = exercise().board;
    explaining_.cancel();
    reason_.reset();
    return {};
}

Status ExerciseController::advance() {
    if (!leave_unless_allowed(exercise().board)) {
        return {};
    }
    if (std::optional<Reason> reason = explaining_.take()) {
        reason_ = std::move(reason);
    } else if (busy() && !explaining_.pending()) {
        const auto explain = [exercise = exercise(), column = board_.moves().back()](
                                 Computer& computer, const std::stop_token& stop) {
            if (exercise.accepts(column)) {
                return explain_right_move(exercise.board, column, computer, stop);
            }
            Hints hints(exercise.board);
            while (hints.reason(column) == nullptr && !stop.stop_requested()) {
                hints.advance(computer, stop);
            }
            Reason wrong = hints.reason(column) != nullptr ? *hints.reason(column) : Reason{};
            wrong.text.insert(0, exercise.objection.empty() ? "" : exercise.objection + " ");
            return wrong;
        };
        leave_if(services().solve(exercise().board, SolverUse::advice, explaining_, explain));
    }
    return {};
}

Status ExerciseController::go_to_next() {
    if (!is_last()) {
        return leave_for(Exercises{exercises_.set, exercises_.index + 1, exercises_.right});
    }
    if (exercises_.set.on_end) {
        report(Event::Kind::remark, exercises_.set.on_end(exercises_.right));
    }
    return leave_for({});
}

}  // namespace arcade::connect
