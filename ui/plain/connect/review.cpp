#include "ui/plain/connect/review.hpp"

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/reasons/best_line.hpp"
#include "engine/connect/study/accuracy_history.hpp"
#include "engine/connect/study/lesson.hpp"
#include "engine/connect/study/own_mistakes.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/connect/analysis.hpp"
#include "ui/plain/connect/board_text.hpp"
#include "ui/plain/connect/lessons.hpp"
#include "ui/plain/connect/tutor_text.hpp"

namespace arcade::plain {
namespace {

using connect::Turn;

class ReviewDialogue {
public:
    ReviewDialogue(const connect::ReviewedGame& game, const Services& services,
                   connect::Computer& computer)
        : game_(game),
          services_(services),
          console_(services.console),
          computer_(computer),
          review_(completed(connect::Review(game.board), computer)) {}

    void run() {
        keep_own_mistakes(game_, review_, services_.preferences);
        keep_accuracy(game_, review_, services_.preferences);
        const auto title = [this](std::string_view id) { return course_.lesson(id).title; };
        console_.say();
        for (const std::string& line : review_report(game_, review_, title)) {
            console_.say(line);
        }
        const Turn* first = most_instructive_turn(game_, review_);
        step_ = first != nullptr ? first->index + 1 : last_step();
        const std::string hint = fmt::format(
            "Type a move's number, 1 to {}, or next, back, lesson, analyse or done (the default).",
            last_step());
        console_.say(hint);
        while (!done_) {
            const connect::Board board = game_.board.after(step_);
            console_.ask({"Review? ", hint, "done", board_aside(board)},
                         [&](std::string_view answer) { return obey(lower_case(answer), hint); });
        }
    }

private:
    [[nodiscard]] int last_step() const { return game_.board.move_count(); }

    Status obey(const std::string& word, const std::string& hint) {
        if (word == "done" || !solver_is_open(services_)) {
            done_ = true;
            return {};
        }
        if (word == "lesson") {
            return take_lesson();
        }
        if (word == "analyse" || word == "analyze") {
            analyse(connect::Analysis::of_game(game_.board, step_, services_.preferences),
                    services_, computer_);
            return {};
        }
        if (word == "next" || word == "back") {
            return show(step_ + (word == "next" ? 1 : -1));
        }
        const std::optional<int> number = parse_integer(word);
        return number ? show(*number)
                      : Error{fmt::format("{} is not an answer. {}", quote(word), hint)};
    }

    Status show(int step) {
        if (step < 1 || step > last_step()) {
            return Error{fmt::format("The moves go from 1 to {}.", last_step())};
        }
        step_ = step;
        const Turn& turn = *review_.turn(step - 1);
        show_board(console_, game_.board.after(step));
        console_.say(turn_heading(game_, turn));
        console_.say(turn.reason.text);
        console_.say("Before it: " + values_sentence(game_.board.after(turn.index), turn.values));
        if (!turn.better_line.empty()) {
            console_.say(fmt::format("Better: {}.", line_letters(turn.better_line)));
        }
        return {};
    }

    Status take_lesson() {
        const Turn& turn = *review_.turn(step_ - 1);
        if (!turn.reason.fault) {
            return Error{fmt::format(
                "Move {} has no fault to learn from. Type the number of one that has.", step_)};
        }
        work_through(course_.exercises(course_.lesson(turn.reason.lesson)), services_, computer_);
        return {};
    }

    const connect::ReviewedGame& game_;
    const Services& services_;
    Console& console_;
    connect::Computer& computer_;
    connect::Review review_;
    connect::Course course_{asset("connect/lessons.txt"), services_.preferences};
    int step_ = 0;
    bool done_ = false;
};

}  // namespace

void review_game(const connect::ReviewedGame& game, const Services& services,
                 connect::Computer& computer) {
    if (game.board.move_count() == 0) {
        services.console.say("There are no moves to review.");
    } else if (solver_is_open(services)) {
        ReviewDialogue(game, services, computer).run();
    }
}

void replay_game(const connect::ReviewedGame& game, const Services& services,
                 connect::Computer& computer) {
    Console& console = services.console;
    const connect::Board& board = game.board;
    console.say();
    console.say(fmt::format("{}: {} against {}.", game_name(board.shape()),
                            game.name(connect::Side::o), game.name(connect::Side::x)));
    if (board.move_count() == 0) {
        return;
    }
    console.say(fmt::format("Moves: {}.",
                            cell_names(cells_of(board.after(0), board.moves()), board.shape())));
    show_board(console, board);
    if (board.winner()) {
        console.say(winning_line_sentence(board));
    }
    if (board.over()) {
        console.say(verdict(board));
    }
    if (console.confirm("Review it?", board_aside(board))) {
        review_game(game, services, computer);
    }
}

}  // namespace arcade::plain
