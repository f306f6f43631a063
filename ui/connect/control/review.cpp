#include "ui/connect/control/review.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "engine/connect/study/accuracy_history.hpp"
#include "ui/connect/control/exercise.hpp"

namespace arcade::connect {

ReviewController::ReviewController(ReviewedGame game, Services services)
    : Controller(std::move(services)),
      game_(std::move(game)),
      departure_(own_departure(study_material(), game_)),
      review_(game_.board, SolverUse::review,
              Review(game_.board, std::nullopt, game_.swap_rule ? 1 : 0)),
      step_(last_step()) {
    if (departure_ &&
        !practice_of(this->services()).has_begun_repertoire(game_.own_sides.front())) {
        departure_.reset();
    }
}

bool ReviewController::has_better_line() const {
    return turn() != nullptr && !turn()->better_line.empty();
}

bool ReviewController::has_reason_line() const {
    return turn() != nullptr && !turn()->reason.line.empty() &&
           turn()->reason.line != std::vector{turn()->played};
}

/// A move is tried again by the side that made it. From the position shown, the player keeps their
/// side.
Options ReviewController::retry_options(int step) const {
    const Board start = game_.board.after(step);
    const bool keeps_side = step == step_ && game_.own_sides.size() == 1;
    return {.start = start,
            .computer = Level::perfect,
            .computer_side = other(keeps_side ? game_.own_sides.front() : start.to_move()),
            .opener_colour = game_.opener_colour};
}

control::Actions ReviewController::actions() {
    const bool has_fault = turn() != nullptr && turn()->reason.fault;
    const bool is_over = game_.board.after(step_).over();
    const bool from_before =
        has_better_line() || is_over || (turn() != nullptr && turn()->is_doubtful());
    return {
        {.word = "retry",
         .help = from_before ? "play this move again, against the strongest opponent"
                             : "play on from here, against the strongest opponent",
         .keys = from_before ? std::vector{control::key('r')}
                             : std::vector{Key::enter, Key::space, control::key('r')},
         .run = [this, options = retry_options(
                           step_ - (from_before ? 1 : 0))] { return leave_for(NewGame{options}); }},
        {.word = "lesson",
         .help = "take the lesson on this move's fault",
         .keys = {control::key('l')},
         .footer = has_fault ? "lesson" : "",
         .run = [this] { return take_lesson(); }},
        {.word = "opening",
         .help = "learn the line from where you left the repertoire",
         .keys = {control::key('o')},
         .footer =
             departure_ && departure_->missed && departure_->index == step_ - 1 ? "opening" : "",
         .run = [this] { return learn_line(); }},
        analyse_action(game_.board, step_)};
}

void ReviewController::go_to(int step) {
    step_ = std::clamp(step, 0, last_step());
    stepped_ = true;
}

Status ReviewController::go_to_mistake(int direction) {
    const std::vector<const Turn*> marked = review_->marked_turns();
    if (marked.empty()) {
        return Error{"There are no mistakes to show."};
    }
    const int steps = last_step() + 1;
    int step = step_;
    do {
        step = (step + direction + steps) % steps;
    } while (std::ranges::count(marked, step - 1, &Turn::index) == 0);
    go_to(step);
    return {};
}

Status ReviewController::advance() {
    if (!leave_if(review_.update(services())) || busy() || std::exchange(kept_, true)) {
        return {};
    }
    const Level stage =
        LadderProgress::current(services().archive, services().preferences).suggested();
    practice_of(services()).keep_mistakes(game_, *review_, lessons_up_to(stage));
    if (game_.own_sides.size() == 1) {
        mark_done(services().preferences, RouteStep::Kind::review, services().today());
        // It is the last step, and only a look at the route tells the home screen that all are
        // done.
        if (has_todays_steps(services().preferences, services().today())) {
            std::ignore = route_of(services());
        }
    }
    keep_accuracy(game_, *review_, services().preferences);
    if (const Turn* first = most_instructive_turn(game_, *review_); first != nullptr && !stepped_) {
        step_ = first->index + 1;
    }
    return {};
}

Status ReviewController::take_lesson() {
    if (turn() == nullptr || !turn()->reason.fault) {
        return Error{fmt::format("Move {} has no fault to learn from.", step_)};
    }
    return open(lesson_exercises(lesson_with(study_material().lessons, turn()->reason.lesson)));
}

Status ReviewController::learn_line() {
    if (!departure_ || !departure_->missed) {
        return Error{"You did not leave the repertoire in this game."};
    }
    return open(OpeningLine{.side = game_.own_sides.front(),
                            .until_met = 0,
                            .start = game_.board.after(departure_->index)});
}

}  // namespace arcade::connect
