#include "ui/plain/connect/review.hpp"

#include <algorithm>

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
#include "ui/plain/connect/table.hpp"
#include "ui/plain/connect/tutor_text.hpp"
#include "ui/plain/replay.hpp"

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
        step_through(console_,
                     {.prompt = "Review? ",
                      .unit = "move",
                      .last = last_step(),
                      .usual = "done",
                      .show = [this](int) { show(); },
                      .commands = commands()},
                     step_);
    }

private:
    [[nodiscard]] int last_step() const { return game_.board.move_count(); }
    [[nodiscard]] const Turn& turn() const { return *review_.turn(step_ - 1); }

    Commands commands() {
        const auto open_analysis = [this] {
            analyse(connect::Analysis::of_game(game_.board, step_, services_.preferences),
                    services_, computer_);
        };
        return {
            {"mistake", "go to the next mistake", [this] { show_next_mistake(); }},
            {"lesson", "take the lesson on this move's fault", [this] { take_lesson(); }},
            {"why", "the line that the explanation speaks of", [this] { tell_line(); }},
            {"retry", "play this move again, against the strongest opponent", [this] { retry(); }},
            {"analyse", "try other moves from here", open_analysis},
            {"analyze", "", open_analysis},
            {"board", "the position in words",
             [this] { console_.say(board_in_words(game_.board.after(step_))); }}};
    }

    void leave_if_solver_is_closed() {
        if (!solver_is_open(services_)) {
            Console::leave(Ending::finished);
        }
    }

    void show() {
        leave_if_solver_is_closed();
        show_board(console_, game_.board.after(step_));
        console_.say(turn_heading(game_, turn()));
        console_.say(turn().reason.text);
        console_.say("Before it: " +
                     values_sentence(game_.board.after(turn().index), turn().values));
        if (!turn().better_line.empty()) {
            console_.say(fmt::format("Better: {}.", line_letters(turn().better_line)));
        }
    }

    /// It goes round at the end.
    void show_next_mistake() {
        const std::vector<const Turn*> notable = review_.notable_turns();
        if (notable.empty()) {
            console_.say("There are no mistakes to show.");
            return;
        }
        const auto next = std::ranges::lower_bound(notable, step_, {}, &Turn::index);
        step_ = (next == notable.end() ? notable.front() : *next)->index + 1;
        show();
    }

    void tell_line() {
        leave_if_solver_is_closed();
        const std::vector<connect::Column>& line = turn().reason.line;
        console_.say(line.size() > 1
                         ? fmt::format("From before move {}: {}.", step_, line_letters(line))
                         : "This move's explanation has no line.");
    }

    void take_lesson() {
        if (!turn().reason.fault) {
            console_.say(fmt::format(
                "Move {} has no fault to learn from. Type the number of one that has.", step_));
            return;
        }
        work_through(course_.exercises(course_.lesson(turn().reason.lesson)), services_, computer_);
    }

    void retry() {
        const connect::Board start = game_.board.after(turn().index);
        auto session = services_.begin<connect::Game>({.start = start,
                                                       .computer = connect::Level::perfect,
                                                       .computer_side = other(start.to_move()),
                                                       .opener_colour = game_.opener_colour});
        play(session, services_, computer_);
        Console::leave(Ending::finished);
    }

    const connect::ReviewedGame& game_;
    const Services& services_;
    Console& console_;
    connect::Computer& computer_;
    connect::Review review_;
    connect::Course course_{asset("connect/lessons.txt"), services_.preferences};
    int step_ = 0;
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

}  // namespace arcade::plain
