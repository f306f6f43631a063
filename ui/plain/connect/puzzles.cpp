#include "ui/plain/connect/puzzles.hpp"

#include <chrono>
#include <tuple>

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "engine/connect/study/own_mistakes.hpp"
#include "engine/connect/tutor/puzzle_rush.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/connect/lessons.hpp"
#include "ui/plain/connect/tutor_text.hpp"
#include "ui/plain/menu.hpp"

namespace arcade::plain {
namespace {

using connect::Column;
using connect::Puzzle;
using connect::PuzzleGoal;
using connect::PuzzleTrainer;

void set_puzzle(Console& console, const Puzzle& puzzle) {
    show_board(console, puzzle.board);
    console.say(fmt::format(
        "You are {}. {}: {}.", mark(puzzle.board.to_move()), task_of(puzzle),
        puzzle.goal == PuzzleGoal::win ? "only one first move wins" : "every move but one loses"));
}

/// False if it was skipped.
bool play_puzzle_out(Console& console, PuzzleTrainer& trainer, int index,
                     connect::Computer& computer) {
    const Puzzle& puzzle = trainer.puzzles()[index];
    connect::Board board = puzzle.board;
    int moves_left = puzzle.moves;
    const auto hint = [&] {
        trainer.miss(index);
        return computer.oracle().best_move(board, {}).value();
    };
    while (const std::optional<Column> column = ask_solution(console, board, hint)) {
        if (puzzle.goal == PuzzleGoal::hold ? *column == puzzle.solution
                                            : board.wins_with(board.to_move(), *column)) {
            return true;
        }
        const connect::PuzzleReply reply =
            answer_puzzle_move(board, *column, moves_left, computer, {}).value();
        if (!reply.defence) {
            trainer.miss(index);
            console.say("Not that one. " + why_it_fails(*column, reply.forecast, moves_left));
            continue;
        }
        std::ignore = board.drop(*column);
        std::ignore = board.drop(*reply.defence);
        if (console.options().pictures) {
            show_board(console, board);
        }
        console.say(fmt::format("Right! {} answers {}. Now win in {}.",
                                mark(other(board.to_move())), reply.defence->letter(),
                                --moves_left));
    }
    return false;
}

void solve_puzzle(Console& console, PuzzleTrainer& trainer, int index,
                  connect::Computer& computer) {
    console.say();
    console.say(fmt::format("Puzzle {}.", index + 1));
    set_puzzle(console, trainer.puzzles()[index]);
    if (play_puzzle_out(console, trainer, index, computer)) {
        console.say(trainer.solve(index) ? "Solved!" : "Solved, but not at the first try.");
    }
}

int ask_puzzle_number(Console& console, int count) {
    const std::string hint = fmt::format("Type a number from 1 to {}.", count);
    return console.ask({"Which puzzle? ", hint}, [&](std::string_view answer) -> Result<int> {
        const int number = parse_integer(answer).value_or(0);
        if (number < 1 || number > count) {
            return Error{fmt::format("{} is not a puzzle. {}", quote(answer), hint)};
        }
        return number - 1;
    });
}

/// In the menu's order.
enum class PuzzleItem { daily, suited, defence, rush, mistakes, numbered, back };

PuzzleItem choose_puzzle_item(const Services& services, const PuzzleTrainer& trainer) {
    const connect::PuzzleStanding& standing = trainer.standing();
    const bool daily_done = standing.daily_solved(trainer.today());
    const Menu menu{
        .title =
            fmt::format("Puzzles: {} of {} solved, rating {}, streak {}",
                        trainer.progress().count_solved(trainer.puzzles()), trainer.count(),
                        standing.rating.text(), counted(standing.streak(trainer.today()), "day")),
        .items = {{"1", daily_done ? "Puzzle of the day: solved" : "Puzzle of the day", {"daily"}},
                  {"2", "Next for you", {"next"}},
                  {"3", "Defence", {"defense"}},
                  {"4", "Three-minute rush", {"rush"}},
                  {"5",
                   fmt::format("Your mistakes: {} waiting",
                               connect::own_mistakes(services.preferences).exercises.size()),
                   {"mistakes"}},
                  {"6", "A puzzle by its number", {"number"}},
                  {"B", "Back"}},
        .default_key = daily_done ? "2" : "1"};
    return static_cast<PuzzleItem>(choose(services.console, menu));
}

std::function<int()> start_stopwatch() {
    return [start = std::chrono::steady_clock::now()] {
        return static_cast<int>((std::chrono::steady_clock::now() - start) /
                                std::chrono::seconds(1));
    };
}

void solve_own_mistakes(const Services& services, connect::Computer& computer) {
    const connect::ExerciseSet set = connect::own_mistakes(services.preferences);
    if (set.exercises.empty()) {
        services.console.say(connect::no_own_mistakes);
    }
    work_through(set, services, computer);
}

}  // namespace

void play_rush(Console& console, PuzzleTrainer& trainer, Seed seed,
               const std::function<int()>& seconds_used) {
    connect::PuzzleRush rush(trainer.puzzles(), seed);
    const auto seconds_left = [&] { return connect::PuzzleRush::seconds - seconds_used(); };
    while (!rush.over()) {
        const Puzzle puzzle = rush.puzzle();
        set_puzzle(console, puzzle);
        console.say(fmt::format("Give only the first move. Score {}, missed {} of {}, {} left.",
                                rush.score(), rush.misses(), connect::PuzzleRush::most_misses,
                                counted(seconds_left(), "second")));
        const std::optional<Column> column = ask_solution(console, puzzle.board, {});
        if (seconds_left() <= 0) {
            console.say("Time is up.");
            break;
        }
        // A skip is a miss.
        const bool right = rush.answer(column.value_or(Column{-1}));
        console.say(right ? "Right!" : fmt::format("No: it was {}.", puzzle.solution.letter()));
    }
    const bool is_best = trainer.finish_rush(rush.score());
    console.say(fmt::format("You solved {}. {}", rush.score(),
                            is_best
                                ? "That is your best yet!"
                                : fmt::format("Your best is {}.", trainer.standing().best_rush)));
}

void solve_puzzles(const Services& services, connect::Computer& computer, connect::Day today) {
    Console& console = services.console;
    PuzzleTrainer trainer(*connect::parse_puzzles(asset("connect/puzzles.txt")),
                          services.preferences, today);
    for (;;) {
        switch (choose_puzzle_item(services, trainer)) {
            case PuzzleItem::daily:
                solve_puzzle(console, trainer, trainer.daily(), computer);
                break;
            case PuzzleItem::suited:
                solve_puzzle(console, trainer, trainer.suggested(), computer);
                break;
            case PuzzleItem::defence:
                solve_puzzle(console, trainer, trainer.suggested(PuzzleGoal::hold), computer);
                break;
            case PuzzleItem::rush:
                play_rush(console, trainer, services.seeds.next(), start_stopwatch());
                break;
            case PuzzleItem::mistakes:
                solve_own_mistakes(services, computer);
                break;
            case PuzzleItem::numbered:
                solve_puzzle(console, trainer, ask_puzzle_number(console, trainer.count()),
                             computer);
                break;
            case PuzzleItem::back:
                return;
        }
    }
}

}  // namespace arcade::plain
