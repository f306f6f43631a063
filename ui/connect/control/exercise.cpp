#include "ui/connect/control/exercise.hpp"

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "engine/connect/study/own_mistakes.hpp"

namespace arcade::connect {

Course course_of(Preferences& preferences) {
    return {asset("connect/lessons.txt"), preferences};
}

Result<Exercises> mistakes_to_solve(Preferences& preferences) {
    ExerciseSet set = own_mistakes(preferences);
    if (set.exercises.empty()) {
        return Error{std::string(no_own_mistakes)};
    }
    return Exercises{std::move(set)};
}

ExerciseController::ExerciseController(Exercises exercises, Services services)
    : BoardController(std::move(services)),
      exercises_(std::move(exercises)),
      board_(exercise().board),
      hints_(board_) {}

std::string ExerciseController::place() const {
    return fmt::format("{} of {}", exercises_.index + 1, exercises_.set.exercises.size());
}

bool ExerciseController::is_last() const {
    return exercises_.index + 1 == std::ssize(exercises_.set.exercises);
}

bool ExerciseController::solved() const {
    return played() && exercise().accepts(board_.moves().back());
}

std::optional<Reason> ExerciseController::comment() const {
    if (!played() || (solved() && !exercise().explanation.empty())) {
        const std::string& text = played() ? exercise().explanation : exercise().task;
        return Reason{.text = text, .cells = cells_named_in(text, board_.shape())};
    }
    const Reason* reason = hints_->reason(board_.moves().back());
    return reason != nullptr ? std::optional(*reason) : std::nullopt;
}

control::Actions ExerciseController::actions() {
    if (played()) {
        const char* const onward = is_last() ? "finish" : "next";
        return {{.help = solved() ? "go on" : "take the move back",
                 .keys = {Key::enter, Key::space},
                 .footer = solved() ? onward : "try again",
                 .guarded = true,
                 .run = [this] { return go_on(); }}};
    }
    const auto hint = [this] {
        clean_ = false;
        hinted_column_ = exercise().answers.front();
        report(Event::Kind::result, fmt::format("Hint: play {}.", hinted_column_->letter()));
        return Status{};
    };
    return {
        {.word = "hint", .help = "point at a right move", .keys = {Key::tab, Key::up}, .run = hint},
        {.word = "skip", .help = "leave this one", .run = [this] { return go_to_next(); }}};
}

Status ExerciseController::drop(Column column) {
    if (Status dropped = board_.drop(column); !dropped) {
        return dropped;
    }
    report(Event::Kind::move);
    clean_ = clean_ && solved();
    if (solved()) {
        exercises_.set.on_solved(exercises_.index, clean_);
        report(Event::Kind::result);
    }
    return {};
}

Status ExerciseController::go_on() {
    if (solved()) {
        return go_to_next();
    }
    board_ = exercise().board;
    return {};
}

Status ExerciseController::advance() {
    leave_if(hints_.update(services()));
    return {};
}

Status ExerciseController::go_to_next() {
    return is_last() ? leave_for({}) : leave_for(Exercises{exercises_.set, exercises_.index + 1});
}

}  // namespace arcade::connect
