#include "ui/connect/control/puzzle.hpp"

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/progress/trophies.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/study.hpp"

namespace arcade::connect {

std::shared_ptr<PuzzleTrainer> puzzle_trainer(const Services& services) {
    return std::make_shared<PuzzleTrainer>(study_material().puzzles, services.preferences,
                                           services.today());
}

PuzzleController::PuzzleController(ChosenPuzzle chosen, Services services)
    : BoardController(std::move(services)),
      chosen_(std::move(chosen)),
      board_(puzzle().board),
      rating_(trainer().scores().rating.rating.rounded()) {}

template <class Answer, class Work>
void PuzzleController::start(control::Job<Answer>& job, Work work) {
    leave_if(services().solve(board_, SolverUse::advice, job, std::move(work)));
}

int PuzzleController::moves_left() const {
    return puzzle().moves - (board_.move_count() - puzzle().board.move_count()) / 2;
}

control::Actions PuzzleController::actions() {
    if (solved_) {
        return {{.help = "go on to another",
                 .keys = {Key::enter, Key::space},
                 .footer = chosen_.left == 1 ? "finish" : "next puzzle",
                 .guarded = true,
                 .run = [this] { return go_on(); }}};
    }
    control::Actions actions{
        {.word = "hint",
         .help = "point at the right move, which counts as a miss",
         .keys = {Key::tab, Key::up},
         .run = [this] { return ask_for_hint(); }},
        {.word = "skip", .help = "leave this one", .run = [this] { return leave_for({}); }}};
    if (failure_) {
        actions.insert(actions.begin(), {.help = "take the move back",
                                         .keys = {Key::enter, Key::space},
                                         .footer = "try again",
                                         .guarded = true,
                                         .run = [this] { return try_again(); }});
    }
    return actions;
}

Status PuzzleController::drop(Column column) {
    if (!players_turn()) {
        return {};
    }
    const bool first_move = board_ == puzzle().board;
    if (Status dropped = let_fall(column); !dropped) {
        return dropped;
    }
    report(Event::Kind::move);
    if (board_.winner() || (puzzle().goal() == PuzzleGoal::hold && column == puzzle().solution)) {
        solve();
    } else if (first_move && column != puzzle().solution) {
        // Without waiting for the reply, which the player could walk away from.
        chosen_.trainer->miss(index());
    }
    return {};
}

Status PuzzleController::try_again() {
    if (std::exchange(failure_, std::nullopt)) {
        board_.take_back();
    }
    return {};
}

Status PuzzleController::advance() {
    if (!leave_if(services().gate.check_matches(board_, SolverUse::advice))) {
        return {};
    }
    if (const auto hint = hint_.take(); hint && *hint) {
        hinted_column_ = *hint;
        had_hint_ = true;
        report(Event::Kind::result, fmt::format("Hint: play {}.", hinted_column_->letter()));
        report_rating_change();
    }
    if (const auto reply = reply_.take(); reply && *reply) {
        take_reply(**reply);
    } else if (!solved_ && !failure_ && !players_turn() && !reply_.pending()) {
        start(reply_,
              [before = board_.after(board_.move_count() - 1), column = board_.moves().back(),
               left = moves_left()](Computer& computer, const std::stop_token& stop) {
                  return answer_puzzle_move(before, column, left, computer, stop);
              });
    }
    return {};
}

Status PuzzleController::let_fall(Column column) {
    Status dropped = board_.drop(column);
    if (dropped) {
        hint_.cancel();
        hinted_column_.reset();
    }
    return dropped;
}

void PuzzleController::take_reply(const PuzzleReply& reply) {
    if (reply.defence && let_fall(*reply.defence)) {
        report(Event::Kind::move,
               fmt::format("Right! {} answers {}. Now win in {}.", mark(other(board_.to_move())),
                           cell_name(board_.last_cell().value(), board_.shape()), moves_left()));
        return;
    }
    chosen_.trainer->miss(index());
    failure_ = why_it_fails(board_.moves().back(), reply.forecast, moves_left());
    report(Event::Kind::result, "Not that one. " + *failure_);
    report_rating_change();
}

Status PuzzleController::ask_for_hint() {
    if (try_again() && players_turn()) {
        chosen_.trainer->miss(index());
        start(hint_, [board = board_](Computer& computer, const std::stop_token& stop) {
            return computer.oracle().best_move(board, stop);
        });
    }
    return {};
}

void PuzzleController::solve() {
    solved_ = true;
    clean_ = chosen_.trainer->solve(index());
    const char* const helped =
        had_hint_ ? "Solved, with a hint." : "Solved, but not at the first try.";
    report(Event::Kind::result, clean_ ? "Solved!" : helped);
    report(Event::Kind::remark,
           fmt::format("{}, rated {}.", capitalised(name_of(puzzle().theme)), puzzle().difficulty));
    if (index() == trainer().daily()) {
        report(Event::Kind::remark,
               fmt::format("{}-day streak.", trainer().scores().streak(trainer().today())));
    }
    award(services().preferences, trophies_earned(trainer()));
    report_rating_change();
}

void PuzzleController::report_rating_change() {
    const KeptRating& kept = trainer().scores().rating;
    if (const int change = kept.rating.rounded() - rating_; change != 0) {
        rating_ += change;
        // While it is little more than a guess, one puzzle can move it by hundreds of points.
        report(Event::Kind::rating,
               "Puzzle rating " + kept.text() +
                   (kept.rating.provisional() ? "" : fmt::format(" ({:+})", change)));
    }
}

Status PuzzleController::go_on() {
    ChosenPuzzle next = chosen_;
    if (--next.left == 0) {
        return leave_for({});
    }
    next.left = std::max(0, next.left);
    const std::optional<PuzzleTheme> theme =
        next.order == PuzzleOrder::themed ? std::optional(puzzle().theme) : std::nullopt;
    next.index = next.order == PuzzleOrder::numbered
                     ? trainer().progress().next_unsolved(trainer().puzzles(), index() + 1)
                     : trainer().suggested(theme, next.longest);
    return leave_for(next);
}

}  // namespace arcade::connect
