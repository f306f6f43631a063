#include "ui/connect/lines/controlled_dialogue.hpp"

#include <memory>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "ui/lines/menu.hpp"

namespace arcade::connect {

void run_dialogue(std::optional<Destination> destination, const LineServices& services) {
    struct Runner {
        const LineServices& services;

        auto operator()(const NewGame& game) const {
            return game_dialogue(services.game.begin_game(game.options), services,
                                 game.start.for_today);
        }
        std::optional<Destination> operator()(RatedGameInPlay game) const {
            Result<Session<Game>> session = resume(game, services.archive);
            if (!session) {
                services.console.say_refusal(session.error());
                return std::nullopt;
            }
            return game_dialogue(*std::move(session), services, game.start.for_today);
        }
        std::optional<Destination> operator()(PlayOn game) const {
            game.options.computer = ask_opponent(services, game.options.computer, false);
            return NewGame{game.options};
        }
        auto operator()(const Analysis& board) const { return analysis_dialogue(board, services); }
        auto operator()(const ReviewedGame& game) const { return review_dialogue(game, services); }
        auto operator()(const Exercises& set) const { return exercise_dialogue(set, services); }
        auto operator()(const ChosenPuzzle& one) const { return puzzle_dialogue(one, services); }
        auto operator()(const Rush& rush) const { return rush_dialogue(rush, services); }
        auto operator()(const OpeningLine& line) const { return opening_dialogue(line, services); }
        std::optional<Destination> operator()(Victory /*page*/) const {
            tell_victory(services);
            return std::nullopt;
        }
    };
    while (destination) {
        destination = std::visit(Runner{services}, *destination);
    }
}

std::optional<Destination> ControlledDialogue::run() {
    for (bool advanced = false;;) {
        const bool told = tell_events();
        Navigation navigation = controller_.take_navigation();
        if (navigation.leaves) {
            return std::move(navigation.destination);
        }
        if (navigation.destination) {
            run_dialogue(std::move(navigation.destination), services_);
            resume();
        }
        if (navigation.question) {
            perform(console_, *navigation.question);
            advanced = false;
        }
        // The player is asked only once the controller has nothing more to do by itself.
        advanced = !advanced || told || controller_.busy();
        if (advanced) {
            lines::advance(console_, controller_);
        } else if (!ask()) {
            return std::nullopt;
        }
    }
}

void ControlledDialogue::tell(const Event& event) {
    if (!event.text.empty()) {
        console_.say(event.text);
    }
}

bool ControlledDialogue::tell_events() {
    controller_.tick(services_.now());
    const std::vector<Event> events = controller_.take_events();
    for (const Event& event : events) {
        tell(event);
    }
    return !events.empty();
}

lines::Commands ControlledDialogue::commands(const Board& board, const lines::Commands& own) {
    return commands(Game({.start = board}, {}), Entry::column, own);
}

lines::Commands ControlledDialogue::commands(const Game& game, Entry entry,
                                             const lines::Commands& own) {
    const auto kept = std::make_shared<const Game>(game);
    const auto whole = [&](std::string (BoardText::*describe)() const) {
        return
            [this, kept, entry, describe] { console_.say((BoardText(*kept, entry).*describe)()); };
    };
    const auto part = [&](Result<std::string> (BoardText::*describe)(std::string_view) const) {
        return [this, kept, entry, describe](std::string_view typed) {
            const Result<std::string> text = (BoardText(*kept, entry).*describe)(typed);
            text ? console_.say(*text) : console_.say_refusal(text.error());
        };
    };
    return joined(
        joined(commands_of(console_, controller_.actions()), own),
        {{"board", "the position in words", whole(&BoardText::description)},
         {"last", "the last move", whole(&BoardText::describe_last)},
         {"moves", "every move so far", whole(&BoardText::describe_moves)},
         {"row", "with a number, that row's discs", part(&BoardText::describe_row)},
         {"column", "with its name, that column's discs", part(&BoardText::describe_column)}});
}

void ControlledDialogue::take_turn(const lines::Question& question, const lines::Commands& commands,
                                   const std::function<Status(std::string_view)>& take) {
    console_.ask(question, [&](std::string_view answer) {
        controller_.tick(services_.now());
        return take_answer(console_, controller_, answer, commands, take);
    });
}

std::string ControlledDialogue::hint_text(const Board& board, std::optional<Column> column) const {
    const auto work = [board, column](Computer& computer, const std::stop_token& stop) {
        Hints hints(board);
        const Reason* found = hints.wait_for_reason(computer, column, stop);
        if (found == nullptr) {
            return std::string("The search was stopped.");
        }
        const Reason& reason = *found;
        const bool has_estimate = !hints.chances().empty() && !hints.values().complete();
        return fmt::format("{}\n{}{}\nIf you play {}: {}{}", prospects(hints),
                           values_sentence(board, hints.values(), hints.chances()),
                           has_estimate ? fmt::format("\n{}", what_a_chance_is) : "",
                           column.value_or(hints.choice()).letter(), reason.text,
                           reason.best_line.size() > 1
                               ? fmt::format("\nBest line: {}.", line_letters(reason.best_line))
                               : "");
    };
    control::Job<std::string> job;
    const auto refusal = services_.game.solve(board, SolverUse::advice, job, work);
    // Line mode's worker has finished it already.
    return refusal ? refusal->reason : job.take().value();
}

bool ControlledDialogue::ask_what_next(const control::Actions& actions, std::string_view usual) {
    lines::Menu menu{.title = "What next?", .default_key = "1"};
    for (const control::Action& action : actions) {
        menu.items.push_back({std::to_string(menu.items.size() + 1),
                              action.word == "next" ? capitalised(action.help) : action.label,
                              {action.word}});
        // As on the screen, Enter takes the next step. A script's empty line keeps its meaning.
        if (action.word == usual && !console_.is_scripted()) {
            menu.default_key = menu.items.back().key;
        }
    }
    menu.items.push_back({"B", "Back"});
    const std::size_t chosen = choose(console_, menu);
    if (chosen < actions.size()) {
        perform(console_, actions[chosen]);
    }
    return chosen < actions.size();
}

Status drop_typed(BoardController& controller, std::string_view answer) {
    const Result<Column> column = parse_column(answer, controller.board().shape());
    return column ? controller.drop(*column) : column.error();
}

std::string how_to_type_a_column(Shape shape) {
    return fmt::format("Type a column, A to {}", Column{shape.columns - 1}.letter());
}

}  // namespace arcade::connect
