#include "ui/connect/control/rush.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/progress/trophies.hpp"

namespace arcade::connect {

RushController::RushController(Rush rush, Services services)
    : BoardController(std::move(services)),
      trainer_(std::move(rush.trainer)),
      rush_(trainer_->puzzles(), this->services().seeds.next()),
      puzzle_(rush_.puzzle()),
      board_(puzzle_.board) {}

std::string RushController::comparison() const {
    return new_best_ ? "A new best!"
                     : fmt::format("Your best is {}.", trainer_->scores().best_rush);
}

control::Actions RushController::actions() {
    if (ended_) {
        return {{.help = "start another rush",
                 .keys = {Key::enter, Key::space},
                 .footer = "rush again",
                 .guarded = true,
                 .run = [this] { return leave_for(Rush{trainer_}); }}};
    }
    return {{.word = "skip",
             .help = "go on to the next, which counts as a miss",
             .run = [this] { return left_ > 0 ? answer(Column{-1}) : Status{}; }},
            {.word = "stop",
             .help = "end the rush with this score",
             .keys = {Key::escape},
             .run =
                 [this] {
                     stopped_ = true;
                     return Status{};
                 }},
            {.word = "hint", .run = [] { return Status(Error{"There are no hints here."}); }}};
}

Status RushController::drop(Column column) {
    if (left_ == 0 || board_ != puzzle_.board) {
        return {};
    }
    if (Status dropped = board_.drop(column); !dropped) {
        return dropped;
    }
    report(Event::Kind::move);
    return answer(column);
}

Status RushController::answer(Column column) {
    missed_column_ = rush_.answer(column) ? std::nullopt : std::optional(puzzle_.solution);
    report(Event::Kind::result,
           missed_column_ ? fmt::format("No: it was {}.", missed_column_->letter()) : "Right!");
    return {};
}

void RushController::tick(Millis now) {
    if (!ended_) {
        deadline_ = deadline_.value_or(now + left_);
        left_ = std::max<Millis>(0, *deadline_ - now);
    }
}

std::optional<Millis> RushController::next_tick_in() const {
    return ended_ || left_ == 0 ? std::nullopt : std::optional(control::until_clock_changes(left_));
}

Status RushController::advance() {
    if (ended_) {
        return {};
    }
    if (!rush_.over() && left_ > 0 && !stopped_) {
        puzzle_ = rush_.puzzle();
        board_ = puzzle_.board;
        return {};
    }
    ended_ = true;
    new_best_ = trainer_->finish_rush(rush_.score());
    report(Event::Kind::result, fmt::format("{}You solved {}. {}", left_ == 0 ? "Time is up. " : "",
                                            rush_.score(), comparison()));
    award(services().preferences, trophies_earned(*trainer_));
    return {};
}

}  // namespace arcade::connect
