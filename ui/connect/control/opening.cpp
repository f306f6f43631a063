#include "ui/connect/control/opening.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/mirror.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

OpeningController::OpeningController(OpeningLine line, Services services)
    : BoardController(std::move(services)),
      line_(std::move(line)),
      practice_(practice_of(this->services())),
      progress_(practice_.opening_progress(line_.side)),
      random_(this->services().seeds.next()),
      board_(starting_board()) {
    line_.start = board_;
}

const Repertoire& OpeningController::repertoire() const {
    return study_material().repertoire_of(line_.side);
}

Board OpeningController::starting_board() {
    if (line_.start) {
        return *line_.start;
    }
    const int index = line_.sparring ? 0 : progress_.next_to_learn().value_or(0);
    return repertoire().board_of(index);
}

std::string OpeningController::title() const {
    if (line_.side == Side::x) {
        return "Second player";
    }
    return line_.sparring ? "Sparring" : "Opening moves";
}

Cells OpeningController::last_move() const {
    return StandardPosition::of(board_.after(board_.move_count() - 1))
        .landing(board_.moves().back());
}

std::optional<Column> OpeningController::shown_column() const {
    if (phase_ != Phase::showing) {
        return std::nullopt;
    }
    return column_of(ending_ ? ending_->hint(StandardPosition::of(board_), last_move())
                             : move_.value().move);
}

bool OpeningController::is_right(Column column) const {
    const StandardPosition position = StandardPosition::of(board_);
    return ending_ ? (ending_->right_moves(position, last_move()) & position.landing(column)) != 0
                   : std::ranges::count(columns_of(move_.value()), column) > 0;
}

control::Actions OpeningController::actions() {
    const bool repeats = is_to_be_repeated();
    const bool is_last = !repeats && progress_.met() >= line_.until_met;
    control::Action onward{.word = "next",
                           .aliases = {"skip"},
                           .help = repeats ? "play this line again, from memory" : "go on",
                           .keys = {control::key('n')},
                           .footer = ending_ ? "skip" : "",
                           .run = [this] { return go_on(); }};
    if (phase_ == Phase::over) {
        onward.keys = {Key::enter, Key::space, control::key('n')};
        onward.footer = is_last ? "finish" : "next line";
        onward.footer = repeats ? "again" : onward.footer;
        onward.guarded = true;
        return {onward};
    }
    const auto hint = [this] {
        miss(false);
        return Status{};
    };
    return {{.word = "hint",
             .help = "show the move",
             .keys = phase_ == Phase::showing ? std::vector<Key>{} : std::vector{Key::tab, Key::up},
             .run = hint},
            onward};
}

void OpeningController::say(Phase phase, std::string heading, Reason comment) {
    phase_ = phase;
    heading_ = std::move(heading);
    comment_ = std::move(comment);
    explaining_.cancel();
    report(Event::Kind::result);
}

/// The reason follows when it has been worked out.
void OpeningController::show_move(const char* heading) {
    const Column column = column_of(move_.value().move);
    needed_help_ = true;
    say(Phase::showing, fmt::format("{}play {}.", heading, column.letter()));
    leave_if(services().solve(board_, SolverUse::advice, explaining_,
                              std::bind_front(explain_right_move, board_, column)));
}

void OpeningController::begin_turn() {
    const StandardPosition position = StandardPosition::of(board_);
    corrects_ = false;
    if (ending_) {
        const std::optional<FollowUpPlan>& plan = ending_->plan();
        Reason words{.text = plan ? plan_in_words(*plan) : "Finish it."};
        words.cells = cells_in(plan ? plan->cells() & ~position.filled : 0);
        // Once a spare cell is filled, the words of the plan's beginning are out of date.
        if (plan && (plan->spare() & position.filled) != 0) {
            words.text = "Follow up: on top of X's disc if that cell is yours, or else on another.";
        }
        say(Phase::asking, plan ? "Your cells are marked." : "You have a short win.", words);
        return;
    }
    const std::optional<RepertoireMove> move = repertoire().move_in(position);
    if (!move && line_.side == Side::x) {
        end_line("The line ends here.");
    } else if (!move) {
        played_line_ = board_;
        ending_.emplace();
        say(Phase::asking, "The line ends here.",
            {.text = fmt::format("You have a forced win in {}. Find it.",
                                 short_win_length(position).value())});
    } else if (move_ = move;
               move->is_forced() || practice_.schedule().find(opening_key(position))) {
        say(Phase::asking, move->is_forced() ? "One move is safe." : "Play your move.");
    } else {
        show_move("New: ");
    }
}

void OpeningController::miss(bool by_a_move) {
    if (!players_turn()) {
        return;
    }
    corrects_ = by_a_move;
    const StandardPosition position = StandardPosition::of(board_);
    if (ending_) {
        const Cells last = last_move();
        say(Phase::showing, by_a_move ? "Not that one." : "Hint.",
            {.text = ending_->correction(position, last),
             .cells = cells_in(ending_->hint(position, last))});
        return;
    }
    if (!move_.value().is_forced()) {
        practice_.schedule().miss(opening_key(position));
    }
    show_move(by_a_move ? "Not that one: " : "Hint: ");
}

Status OpeningController::drop(Column column) {
    if (!players_turn()) {
        return {};
    }
    if (Status fits = Board(board_).drop(column); !fits) {
        return fits;
    }
    if (!is_right(column)) {
        miss(true);
        return {};
    }
    const StandardPosition position = StandardPosition::of(board_);
    if (ending_) {
        ending_->play(position, last_move(), position.landing(column));
    } else {
        move_ = move_->move == position.landing(column) ? *move_ : move_->mirrored();
        // A move that was given is due until it is played from memory.
        if (Schedule& schedule = practice_.schedule(); !move_->is_forced()) {
            phase_ == Phase::showing ? schedule.miss(opening_key(position))
                                     : schedule.recall(opening_key(position));
        }
    }
    play(column);
    if (board_.over()) {
        end_line("You win!");
    } else if (!ending_ && move_->plan()) {
        played_line_ = board_;
        ending_.emplace(move_->plan());
        say(Phase::waiting, "The line ends here.",
            {.text = plan_in_words(ending_->plan().value())});
    } else if (!ending_ && std::ranges::max(move_->likelihood) == 0 && line_.side == Side::x) {
        end_line(why_chosen(repertoire(), *move_));
    } else {
        phase_ = Phase::waiting;
    }
    return {};
}

void OpeningController::play(Column column) {
    std::ignore = board_.drop(column);
    explaining_.cancel();
    corrects_ = false;
    heading_.clear();
    comment_ = {};
    report(Event::Kind::move);
}

Column OpeningController::choose_reply() {
    const StandardPosition position = StandardPosition::of(board_);
    if (ending_ || std::ranges::max(move_.value().likelihood) == 0) {
        return column_of(stubborn_reply(position, random_));
    }
    if (const std::optional<Board>& before = line_.again;
        before && before->move_count() > board_.move_count()) {
        const Column reply = before->moves()[board_.move_count()];
        // Where both sides of the board are alike, the player may have taken the other.
        const bool is_turned = StandardPosition::of(before->after(board_.move_count())) != position;
        return is_turned ? mirrored(reply, Shape{}) : reply;
    }
    return line_.sparring ? progress_.least_known_reply(*move_, random_)
                          : progress_.likeliest_reply(*move_, random_);
}

Status OpeningController::advance() {
    // Once it has been played, a move of the repertoire tells nothing more.
    const bool is_about_to_ask = phase_ == Phase::waiting && board_.to_move() == line_.side;
    if (is_about_to_ask ? !leave_unless_allowed(board_)
                        : !leave_if(services().gate.check_matches(board_, SolverUse::advice))) {
        return {};
    }
    if (is_about_to_ask) {
        begin_turn();
    } else if (phase_ == Phase::waiting) {
        play(choose_reply());
    } else if (std::optional<Reason> reason = explaining_.take()) {
        comment_ = *std::move(reason);
        comment_.text = trim(comment_.text + " " + why_chosen(repertoire(), move_.value()));
        report(Event::Kind::result);
    }
    return {};
}

void OpeningController::end_line(std::string heading) {
    played_line_ = played_line_.value_or(board_);
    progress_ = practice_.opening_progress(line_.side);
    say(Phase::over, std::move(heading),
        {.text = is_to_be_repeated() ? "Now play the same line from memory."
                                     : fmt::format("{}: {}.", title(), progress())});
}

Status OpeningController::go_on() {
    OpeningLine next = line_;
    if (is_to_be_repeated() && played_line_) {
        next.again = played_line_;
        return leave_for(next);
    }
    next.start.reset();
    next.again.reset();
    const bool is_last = practice_.opening_progress(line_.side).met() >= line_.until_met;
    return is_last ? leave_for({}) : leave_for(next);
}

}  // namespace arcade::connect
