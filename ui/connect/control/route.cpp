#include "ui/connect/control/route.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/category.hpp"
#include "engine/connect/saved_game.hpp"
#include "ui/connect/control/exercise.hpp"
#include "ui/connect/control/puzzle.hpp"

namespace arcade::connect {

RouteController::RouteController(Services services)
    : Controller(std::move(services)), route_(route_of(this->services())) {
    list_sections();
}

void RouteController::refresh() {
    route_ = route_of(services());
    list_sections();
}

void RouteController::list_sections() {
    sections_ = {section_of(std::nullopt)};
    for (const Level stage : all_levels) {
        sections_.push_back(section_of(stage));
    }
}

RouteController::Section RouteController::section_of(std::optional<Level> stage) const {
    Section section{stage, stage ? std::string(stage_of(*stage).title) : "Today"};
    for (const RouteStep& step : stage ? route_.steps_of(*stage) : route_.todays_steps()) {
        section.items.push_back({step, route_.text_of(step),
                                 stage ? route_.is_done(step) : route_.is_done_today(step)});
    }
    const auto done = std::ranges::count(section.items, true, &Item::done);
    if (!stage) {
        section.note =
            route_.next_today() ? fmt::format("{} of {}", done, section.items.size()) : "done";
        const RouteStep placement{RouteStep::Kind::placement};
        section.items.push_back({placement, route_.text_of(placement)});
    } else if (route_.ladder().has_beaten(*stage)) {
        section.note = "beaten";
    } else if (*stage <= route_.stage()) {
        section.note = *stage == route_.stage() ? "you are here" : "skipped";
    }
    const auto next = std::ranges::find(section.items, false, &Item::done) - section.items.begin();
    section.next = static_cast<int>(std::min(next, std::ssize(section.items) - 1));
    return section;
}

std::string RouteController::standing() const {
    return route_.ladder().has_beaten(Level::perfect)
               ? "Zero is beaten"
               : fmt::format("Stage {} of {}", rung_of(route_.stage()), route_stages.size());
}

control::Actions RouteController::actions() {
    return {{.word = "today",
             .help = "go on with today's ten minutes",
             .keys = {control::key('t')},
             .run = [this] { return take_todays_next(); }}};
}

Status RouteController::take_todays_next() {
    const std::optional<RouteStep> next = route_.next_today();
    return next ? take(*next) : Error{"Today's ten minutes are done. Come back tomorrow."};
}

Status RouteController::take(const RouteStep& step) {
    using enum RouteStep::Kind;
    switch (step.kind) {
        case practice: {
            const Result<Exercises> due = due_exercises(services());
            return due ? open(*due) : due.error();
        }
        case lesson:
            return open(lesson_exercises(route_.lesson_of(step)));
        case puzzles: {
            // The longest win that the repertoire leaves a player to find is long enough here.
            const std::shared_ptr<PuzzleTrainer> trainer = puzzle_trainer(services());
            return open(ChosenPuzzle{trainer,
                                     trainer->suggested(stage_of(step.stage).theme, short_win),
                                     PuzzleOrder::themed, route_.left_in(step), short_win});
        }
        case lines:
            return open(
                OpeningLine{.until_met = route_.is_done(step) ? every_opening_move : step.number});
        case game:
            return play(step.stage, {.for_today = step.number > 0 && !route_.is_done(step)});
        case review:
            return review_last_game();
        case sparring:
            return open(OpeningLine{.sparring = true});
        case defences:
            return open(OpeningLine{.side = Side::x});
        case placement:
            return open(Exercises{
                placement_test(study_material(), services().preferences, services().seeds.next())});
        case victory:
            break;
    }
    return open(Victory{});
}

/// While a rated game is open, no other would count.
Status RouteController::play(Level rung, GameStart start) {
    const auto unfinished = route_.ladder().open_game();
    return unfinished && unfinished->opponent == rung ? open(RatedGameInPlay{unfinished->id, start})
                                                      : open(NewGame{{.computer = rung}, start});
}

Status RouteController::review_last_game() {
    constexpr int games_to_look_at = 20;
    for (const Listing& listing :
         services().archive.list({.kind = std::string(Game::kind), .count = games_to_look_at})) {
        if (!listing.summary.finished || !Category::decode(listing.summary.category).level) {
            continue;
        }
        const Result<Game> game = saved_game(services().archive, listing.id);
        if (game && game->board().move_count() > 0) {
            return open(reviewed(*game, services().player()));
        }
    }
    return Error{"There is no finished game to review yet."};
}

}  // namespace arcade::connect
