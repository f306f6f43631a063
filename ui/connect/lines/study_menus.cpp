#include <fmt/format.h>

#include "engine/connect/study/own_mistakes.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/exercise.hpp"
#include "ui/connect/control/puzzle.hpp"
#include "ui/connect/lines/dialogues.hpp"
#include "ui/control/setting.hpp"
#include "ui/lines/menu.hpp"

namespace arcade::connect {
namespace {

int ask_puzzle_index(lines::Console& console, int count) {
    int number = 0;
    const control::Setting setting = control::number_setting({}, number, 1, count);
    console.ask({"Which puzzle? ", "Type " + setting.range + "."}, setting.set);
    return number - 1;
}

/// In the menu's order.
enum class PuzzleItem { daily, suited, defence, rush, mistakes, numbered, back };

PuzzleItem choose_puzzle_item(const LineServices& services, const PuzzleTrainer& trainer) {
    const PuzzleScores& scores = trainer.scores();
    const bool daily_done = scores.daily_solved(trainer.today());
    const lines::Menu menu{
        .title = fmt::format("Puzzles: {} of {} solved, rating {}, streak {}",
                             trainer.progress().count_solved(trainer.puzzles()), trainer.count(),
                             scores.rating.text(), counted(scores.streak(trainer.today()), "day")),
        .items = {{"1", daily_done ? "Puzzle of the day: solved" : "Puzzle of the day", {"daily"}},
                  {"2", "Next for you", {"next"}},
                  {"3", "Defence", {"defense"}},
                  {"4", "Three-minute rush", {"rush"}},
                  {"5",
                   fmt::format("Your mistakes: {} waiting",
                               own_mistakes(services.preferences).exercises.size()),
                   {"mistakes"}},
                  {"6", "A puzzle by its number", {"number"}},
                  {"B", "Back"}},
        .default_key = daily_done ? "2" : "1"};
    return static_cast<PuzzleItem>(choose(services.console, menu));
}

}  // namespace

void choose_puzzles(const LineServices& services) {
    const std::shared_ptr<PuzzleTrainer> trainer = puzzle_trainer(services.game);
    const auto solve = [&](int index) { run_dialogue(ChosenPuzzle{trainer, index}, services); };
    for (;;) {
        switch (choose_puzzle_item(services, *trainer)) {
            case PuzzleItem::daily:
                solve(trainer->daily());
                break;
            case PuzzleItem::suited:
                solve(trainer->suggested());
                break;
            case PuzzleItem::defence:
                solve(trainer->suggested(PuzzleGoal::hold));
                break;
            case PuzzleItem::rush:
                run_dialogue(Rush{trainer}, services);
                break;
            case PuzzleItem::mistakes:
                if (const Result<Exercises> mistakes = mistakes_to_solve(services.preferences)) {
                    run_dialogue(*mistakes, services);
                } else {
                    services.console.say(mistakes.error().message);
                }
                break;
            case PuzzleItem::numbered:
                solve(ask_puzzle_index(services.console, trainer->count()));
                break;
            case PuzzleItem::back:
                return;
        }
    }
}

void choose_lessons(const LineServices& services) {
    for (Course course = course_of(services.preferences);; course.refresh()) {
        lines::Menu menu{.title = "Lessons: " + course.progress(),
                         .default_key = std::to_string(course.next() + 1)};
        for (const Lesson& lesson : course.lessons()) {
            menu.items.push_back({std::to_string(menu.items.size() + 1),
                                  lesson.title + (course.is_done(lesson) ? ": done" : ""),
                                  {lesson.id}});
        }
        menu.items.push_back({"B", "Back"});
        const int chosen = choose(services.console, menu);
        if (chosen == std::ssize(course.lessons())) {
            return;
        }
        run_dialogue(Exercises{course.exercises(course.lessons()[chosen])}, services);
    }
}

}  // namespace arcade::connect
