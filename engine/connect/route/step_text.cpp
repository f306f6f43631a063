#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "engine/connect/route/route.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

StepText Route::text_of(const RouteStep& step) const {
    using enum RouteStep::Kind;
    const PuzzleTheme theme = stage_of(step.stage).theme;
    const Opponent& opponent = opponent_at(step.stage);
    const auto to_go = [&] { return is_done(step) ? "" : fmt::format("{} to go", left_in(step)); };
    switch (step.kind) {
        case practice:
            return {"Practice", is_done(step) ? "" : fmt::format("{} due", due_.exercises.size()),
                    "Your mistakes, missed puzzles, lessons and opening moves come back, after "
                    "growing gaps.",
                    "practice"};
        case lesson:
            return {lesson_of(step).title, "lesson", lesson_of(step).summary, lesson_of(step).id};
        case puzzles:
            return {fmt::format("Puzzles: {}", name_of(theme)), to_go(),
                    std::string(summary_of(theme)), "puzzles"};
        case lines:
            return {
                "Opening moves",
                step.number == openings_.total()
                    ? fmt::format("{} learnt", with_commas(openings_.learnt()))
                    : to_go(),
                fmt::format("Winning lines, the likeliest first. You are {}.", openings_.text()),
                "openings"};
        case game:
            return {fmt::format("{} {}", step.number == 0 ? "Beat" : "Play", opponent.name), "",
                    std::string(opponent.manner), "play"};
        case review:
            return {"Review the game", "", "See where it turned. Your mistakes join your practice.",
                    "review"};
        case sparring:
            return {"Sparring", "",
                    "Open against a partner that tries every defence, the least known first.",
                    "spar"};
        case defences:
            return {"Second player", defences_.text(), "The defences that set the most traps.",
                    "defences"};
        case placement:
            return {"Find your level", "", "Played before? A few positions let you skip ahead.",
                    "place"};
        case victory:
            break;
    }
    return {"Your victory", "", "See it again.", "victory"};
}

}  // namespace arcade::connect
