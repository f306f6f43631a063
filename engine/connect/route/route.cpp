#include "engine/connect/route/route.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"

// The preference has the day of the first plan, the latest plan with its day, the day on which a
// plan was last finished, and for some kinds of step the day on which one was last done.
namespace arcade::connect {
namespace {

using StepKind = RouteStep::Kind;

constexpr std::string_view route_preference = "connect4.route";

// What each thing is reckoned to take, in seconds.
constexpr int seconds_a_day = 600;
constexpr int seconds_for_game_and_review = 225;
constexpr int seconds_a_position = 8;
constexpr int seconds_an_exercise = 25;
constexpr int seconds_a_puzzle = 35;
constexpr int seconds_an_opening_move = 25;

/// A player who is taught this far ahead of the rung that they cannot beat gets more of its
/// puzzles.
constexpr int stages_ahead = 3;
constexpr int extra_puzzles = 2;

std::string day_text(Day day) {
    return std::to_string(static_cast<int>(day));
}

std::string done_field(StepKind kind) {
    return fmt::format("done-{}", static_cast<int>(kind));
}

std::string encode_plan(const std::vector<RouteStep>& plan) {
    std::vector<std::int64_t> numbers;
    for (const auto& [kind, stage, number] : plan) {
        numbers.insert(numbers.end(), {static_cast<int>(kind), static_cast<int>(stage), number});
    }
    return encode_series(numbers);
}

/// Empty if it is damaged.
std::vector<RouteStep> decode_plan(std::string_view text) {
    const std::vector<std::int64_t> numbers = decode_series(text);
    const auto is_below = [&](std::size_t index, std::int64_t end) {
        return index < numbers.size() && numbers[index] >= 0 && numbers[index] < end;
    };
    std::vector<RouteStep> plan;
    for (std::size_t at = 0; at < numbers.size(); at += 3) {
        if (!is_below(at, static_cast<int>(StepKind::review) + 1) ||
            !is_below(at + 1, std::ssize(route_stages)) || !is_below(at + 2, every_opening_move)) {
            return {};
        }
        const RouteStep step{static_cast<StepKind>(numbers[at]), all_levels[numbers[at + 1]],
                             static_cast<int>(numbers[at + 2])};
        if (step.kind == StepKind::lesson &&
            (step.number > 1 || stage_of(step.stage).lessons[step.number].empty())) {
            return {};
        }
        plan.push_back(step);
    }
    return plan;
}

}  // namespace

Route::Route(const StudyMaterial& material, Archive& archive, Preferences& preferences, Day today)
    : today_(today),
      practice_(material, preferences, today),
      ladder_(LadderProgress::current(archive, preferences)),
      puzzles_(preferences),
      due_(practice_.due()),
      openings_(practice_.opening_progress(Side::o)),
      defences_(practice_.opening_progress(Side::x)),
      kept_(preferences.recall(route_preference)),
      plan_(decode_plan(lookup(kept_, "plan"))) {
    Fields changes;
    if (plan_.empty() || lookup(kept_, "day") != day_text(today)) {
        plan_ = plan_day();
        changes = {{"day", day_text(today)}, {"plan", encode_plan(plan_)}};
    }
    if (!kept_.contains("began")) {
        changes["began"] = day_text(today);
    }
    if (!next_today() && lookup(kept_, "finished") != day_text(today)) {
        changes["finished"] = day_text(today);
    }
    if (!changes.empty()) {
        preferences.remember(route_preference, changes);
        kept_ = overlaid(kept_, changes);
    }
}

std::vector<RouteStep> Route::steps_of(Level stage) const {
    const RouteStage& about = stage_of(stage);
    std::vector<RouteStep> steps{{StepKind::lesson, stage, 0}};
    if (!about.lessons[1].empty()) {
        steps.push_back({StepKind::lesson, stage, 1});
    }
    steps.push_back({StepKind::puzzles, stage, about.puzzles});
    if (about.opening_moves > 0) {
        steps.push_back({StepKind::lines, stage, std::min(about.opening_moves, openings_.total())});
        steps.push_back({stage == Level::perfect ? StepKind::sparring : StepKind::defences, stage});
    }
    steps.push_back({StepKind::game, stage});
    if (stage == Level::perfect && ladder_.has_beaten(stage)) {
        steps.push_back({StepKind::victory, stage});
    }
    return steps;
}

const Lesson& Route::lesson_of(const RouteStep& step) const {
    return lesson_with(practice_.material().lessons, stage_of(step.stage).lessons.at(step.number));
}

int Route::count_for(const RouteStep& step) const {
    if (step.kind == StepKind::puzzles) {
        return puzzles_.count_solved(practice_.material().puzzles, stage_of(step.stage).theme);
    }
    if (step.kind == StepKind::lines) {
        return openings_.met();
    }
    std::int64_t games = 0;
    for (const Level level : all_levels) {
        games += ladder_.against(level).rated.total();
    }
    return static_cast<int>(games);
}

int Route::left_in(const RouteStep& step) const {
    return std::max(0, step.number - count_for(step));
}

bool Route::is_done(const RouteStep& step) const {
    switch (step.kind) {
        case StepKind::practice:
            return due_.exercises.empty();
        case StepKind::lesson:
            return practice_.is_done(lesson_of(step));
        case StepKind::game:
            return step.number == 0 ? ladder_.has_beaten(step.stage) : left_in(step) == 0;
        case StepKind::puzzles:
        case StepKind::lines:
            return left_in(step) == 0;
        case StepKind::defences:
            return defences_.learnt() == defences_.total();
        default:
            return false;
    }
}

bool Route::is_done_today(const RouteStep& step) const {
    return is_done(step) || lookup(kept_, done_field(step.kind)) == day_text(today_) ||
           (step.kind == StepKind::lesson && practice_.is_taken(lesson_of(step)));
}

std::optional<RouteStep> Route::next_today() const {
    const auto next = std::ranges::find_if_not(
        plan_, [this](const RouteStep& step) { return is_done_today(step); });
    return next == plan_.end() ? std::nullopt : std::optional(*next);
}

/// What the stage has yet to teach, as far as the time goes, and always something if it has any.
std::vector<RouteStep> Route::new_steps(Level stage, int seconds) const {
    std::vector<RouteStep> steps;
    for (RouteStep step : steps_of(stage)) {
        const bool is_lesson = step.kind == StepKind::lesson;
        if (!is_lesson && step.kind != StepKind::puzzles && step.kind != StepKind::lines) {
            break;
        }
        if (is_lesson ? practice_.is_taken(lesson_of(step)) : is_done(step)) {
            continue;
        }
        int each = step.kind == StepKind::puzzles ? seconds_a_puzzle : seconds_an_opening_move;
        if (is_lesson) {
            each = seconds_an_exercise * static_cast<int>(lesson_of(step).exercises.size());
        }
        if (each > seconds && !steps.empty()) {
            break;
        }
        const int count = is_lesson ? 1 : std::clamp(seconds / each, 1, left_in(step));
        step.number = is_lesson ? step.number : count_for(step) + count;
        seconds -= count * each;
        steps.push_back(step);
    }
    return steps;
}

std::vector<RouteStep> Route::plan_day() const {
    std::vector<RouteStep> plan;
    const auto positions = static_cast<int>(due_.exercises.size());
    if (positions > 0) {
        plan.push_back({StepKind::practice});
    }
    int seconds = seconds_a_day - seconds_for_game_and_review - positions * seconds_a_position;

    // What is left of the stage just passed is still taught. The repertoire's lines end in what
    // Sage's stage teaches, so nobody is taken past that.
    const int first =
        std::min(std::max(static_cast<int>(stage()) - 1, static_cast<int>(ladder_.placed())),
                 static_cast<int>(Level::strong));
    for (const Level next : std::span(all_levels).subspan(first)) {
        if (new_steps(next, seconds).empty()) {
            continue;
        }
        RouteStep more{StepKind::puzzles, stage()};
        more.number = count_for(more) + extra_puzzles;
        if (rung_of(next) >= rung_of(stage()) + stages_ahead &&
            more.number <= std::ranges::count(practice_.material().puzzles, stage_of(stage()).theme,
                                              &Puzzle::theme)) {
            plan.push_back(more);
            seconds -= extra_puzzles * seconds_a_puzzle;
        }
        std::ranges::copy(new_steps(next, seconds), std::back_inserter(plan));
        break;
    }

    const auto open = ladder_.open_game();
    RouteStep game{StepKind::game, open ? open->opponent : stage()};
    game.number = count_for(game) + 1;
    // While a rated game is open, practice that comes near its position would count as help.
    plan.insert(open ? plan.begin() : plan.end(), {game, {StepKind::review}});
    return plan;
}

std::vector<std::string> Route::victory_sentences() const {
    const Results& results = ladder_.against(Level::perfect).rated;
    const int began = parse_integer(lookup(kept_, "began")).value_or(0);
    std::vector<std::string> sentences{
        "Zero never errs, so only a perfect game can beat it. You played one, unaided.",
        fmt::format("{} in {} against it.", counted(results.wins, "win"),
                    counted(results.total(), "rated game"))};
    if (openings_.learnt() > 0) {
        sentences.push_back(fmt::format(
            "{} on the route, and {} learnt.",
            counted(std::max<std::int64_t>(1, std::int64_t{static_cast<int>(today_)} - began + 1),
                    "day"),
            counted(openings_.learnt(), "opening move")));
    }
    return sentences;
}

void mark_done(Preferences& preferences, StepKind kind, Day today) {
    preferences.remember(route_preference, {{done_field(kind), day_text(today)}});
}

bool has_todays_steps(Preferences& preferences, Day today) {
    return lookup(preferences.recall(route_preference), "day") == day_text(today);
}

void forget_todays_steps(Preferences& preferences) {
    preferences.remember(route_preference, {{"plan", ""}, {"finished", ""}});
}

bool today_is_waiting(Archive& archive, Preferences& preferences, Day today) {
    const Fields kept = preferences.recall(route_preference);
    return lookup(kept, "finished") != day_text(today) &&
           (kept.contains("began") ||
            !LadderProgress::current(archive, preferences).rating().history.empty());
}

std::string todays_note(Preferences& preferences, Day today) {
    const Fields kept = preferences.recall(route_preference);
    if (!kept.contains("began")) {
        return "a lesson and a game";
    }
    if (lookup(kept, "finished") == day_text(today)) {
        return "done";
    }
    // What is missed today waits for tomorrow's plan.
    const bool is_new_day = lookup(kept, "day") != day_text(today);
    return is_new_day && !practice_schedule(preferences, today).due().empty() ? "practice is due"
                                                                              : "your next step";
}

}  // namespace arcade::connect
