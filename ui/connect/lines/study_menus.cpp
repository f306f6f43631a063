#include <algorithm>

#include <fmt/format.h>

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

PuzzleTheme ask_theme(lines::Console& console, const PuzzleTrainer& trainer) {
    lines::Menu menu{.title = "Themes"};
    for (int index = 0; index < puzzle_theme_count; ++index) {
        const auto theme = static_cast<PuzzleTheme>(index);
        menu.items.push_back(
            {std::to_string(index + 1),
             fmt::format("{}: {} of {} solved", capitalised(name_of(theme)),
                         trainer.progress().count_solved(trainer.puzzles(), theme),
                         std::ranges::count(trainer.puzzles(), theme, &Puzzle::theme)),
             {std::string(name_of(theme))}});
    }
    return static_cast<PuzzleTheme>(choose(console, menu));
}

/// In the menu's order.
enum class PuzzleItem { daily, suited, defence, rush, practice, numbered, themed, back };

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
                  {"5", "Your mistakes, and all else that is due", {"mistakes", "practice"}},
                  {"6", "A puzzle by its number", {"number"}},
                  {"7", "A theme", {"theme"}},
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
                solve(trainer->suggested(PuzzleTheme::defence));
                break;
            case PuzzleItem::rush:
                run_dialogue(Rush{trainer}, services);
                break;
            case PuzzleItem::practice:
                if (const Result<Exercises> due = due_exercises(services.game)) {
                    run_dialogue(*due, services);
                } else {
                    services.console.say(due.error().message);
                }
                break;
            case PuzzleItem::numbered:
                solve(ask_puzzle_index(services.console, trainer->count()));
                break;
            case PuzzleItem::themed:
                solve(trainer->suggested(ask_theme(services.console, *trainer)));
                break;
            case PuzzleItem::back:
                return;
        }
    }
}

}  // namespace arcade::connect
