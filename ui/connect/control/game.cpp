#include "ui/connect/control/game.hpp"

#include <fmt/format.h>

#include "engine/connect/game_text.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/player_name.hpp"
#include "engine/connect/progress/ladder_progress.hpp"

namespace arcade::connect {
namespace {

Move timed(Move move, std::optional<Millis> left) {
    move.time_left = left ? std::optional(static_cast<int>(*left)) : std::nullopt;
    return move;
}

}  // namespace

GameController::GameController(Session<Game> session, GameStart start, Services services)
    : PlayController(std::move(services)),
      session_(std::move(session)),
      hints_on_(start.hints_on),
      for_today_(start.for_today) {
    opponent_ = this->services().opponent(game());
    guessing_ = options().computer == Level::perfect && !can_play_perfectly(board().shape());
    look_for_open_game();
    // A game that an earlier release left open beside others.
    must_be_casual_ = must_be_casual_ || (game().at_stake() && !is_open_game_);
    if (const std::string why = why_casual(); !why.empty() && !game().finished()) {
        report(Event::Kind::remark, why);
    } else if (options().computer == Level::perfect && options().start.move_count() > 0 &&
               board() == options().start) {
        report(Event::Kind::remark, "Zero plays on from here. It is not rated.");
    }
}

std::string GameController::why_casual() const {
    if (!options().can_be_rated() || options().casual) {
        return {};
    }
    if (options().seeded) {
        return "This game is casual, because its seed was given.";
    }
    if (game().has_swap_rule()) {
        return "This game is casual, because it has the swap rule.";
    }
    if (other_open_game_) {
        return fmt::format("This game is casual, because your rated one against {} is still open.",
                           opponent_at(other_open_game_->opponent).name);
    }
    return must_be_casual_ || game().casual()
               ? "This game is casual, because another rated one was open."
               : "";
}

/// Reading the progress is also what makes this game the open one, from its player's first move.
void GameController::look_for_open_game() {
    if (!game().rated() || game().finished()) {
        return;
    }
    const auto open =
        LadderProgress::current(services().archive, services().preferences).open_game();
    const Result<Record> record = open ? services().archive.record(open->id) : Error{};
    is_open_game_ = record && *record == session_.record();
    if (open && !is_open_game_) {
        other_open_game_ = open;
        must_be_casual_ = true;
    }
}

Status GameController::save_if_casual() {
    return must_be_casual_ && game().rated() ? session_.play(Move::casual()) : Status{};
}

Status GameController::play(Move move) {
    const Status saved = save_if_casual();
    return saved ? session_.play(move) : saved;
}

/// The open rated game itself has its own questions before help.
std::optional<SolverRefusal> GameController::check_gate(SolverUse use) const {
    return is_open_game_ && game().rated() ? services().gate.check_matches(board(), use)
                                           : services().gate.check(board(), use);
}

std::string GameController::name(Side side) const {
    return player_name(options(), side, services().own_name(),
                       services().side_names(options().opener_colour));
}

std::optional<Side> GameController::aiming_side() const {
    if (game().finished()) {
        return std::nullopt;
    }
    return options().one_person() ? other(options().computer_side) : board().to_move();
}

std::optional<Millis> GameController::time_left(Side side) const {
    return options().clock_seconds > 0
               ? std::optional(clock_.left(static_cast<int>(side), now_.value_or(0)))
               : std::nullopt;
}

control::Actions GameController::actions() {
    if (game().finished()) {
        return actions_after_the_end();
    }
    const bool can_undo = game().can_undo();
    const control::Confirmation restart_loses{
        .question = "Restart?",
        .consequence = "This game is rated, so it counts as a loss.",
        .asks_scripts = true};
    control::Actions actions{
        swap_action(game().can_swap() && !game().computer_to_move(),
                    [this] {
                        return game().computer_to_move()
                                   ? Error{why_no_swap(game().has_swap_rule())}
                                   : swap_sides();
                    }),
        {.word = "undo",
         .label = can_undo ? "Undo" : "",
         .help = options().one_person() ? "take back your last move, and the reply"
                                        : "take back the last move",
         .keys = {Key::backspace},
         .footer = can_undo ? "undo" : "",
         .confirmation = confirm_help("Undo?"),
         .run = [this] { return undo(); }},
        {.word = "hint",
         .aliases = {"hints"},
         .label = hints_on_ ? "Hide hints" : "Show hints",
         .help = "what each column leads to, and why",
         .keys = {Key::tab},
         .footer = "hints",
         .confirmation = hints_on_ ? std::nullopt : confirm_help("Show hints?"),
         .run = [this](std::string_view column) { return toggle_hints(column); }},
        {.word = "analyse",
         .aliases = {"analyze"},
         .label = "Analyse",
         .help = "try moves on the analysis board",
         .confirmation = confirm_help("Analyse?"),
         .run = [this] { return analyse(); }},
        {.word = "restart",
         .label = "Restart",
         .help = "begin the game again",
         .confirmation = at_stake() ? std::optional(restart_loses) : std::nullopt,
         .run = [this] { return restart(); }},
        resign_action(rated(), [this] { return resign(); })};
    if (other_open_game_) {
        actions.push_back(
            {.word = "continue",
             .label = "Go to the rated game",
             .help = "leave this game for your open rated one",
             .run = [this] { return leave_for(RatedGameInPlay{other_open_game_->id}); }});
    }
    return actions;
}

Status GameController::drop(Column column) {
    if (game().computer_to_move()) {
        return {};
    }
    return clock_.has_run_out(now_.value_or(0)) ? play(Move::time_out()) : play_disc(column);
}

void GameController::tick(Millis now) {
    if (!std::exchange(now_, now)) {
        begin_turn();
    }
}

std::optional<Millis> GameController::next_tick_in() const {
    const Millis left = time_left(board().to_move()).value_or(0);
    return clock_runs() && left > 0 ? std::optional(control::until_clock_changes(left))
                                    : std::nullopt;
}

Status GameController::advance() {
    if (closed() || ending_) {
        return {};
    }
    if (!game().finished() && clock_.has_run_out(now_.value_or(0))) {
        if (Status ended = play(Move::time_out()); !ended) {
            return ended;
        }
    }
    if (game().finished()) {
        conclude();
        return {};
    }
    if (options().one_person() && !opponent_) {
        return go_on_without_bot();
    }
    if (game().computer_to_move()) {
        return play_reply();
    }
    return wants_hints() ? update_hints() : Status{};
}

bool GameController::wants_hints() const {
    return hints_on_ && !game().finished() && !game().computer_to_move();
}

Status GameController::update_hints() {
    refusal_ = hints_allowed_on_ == board()
                   ? services().gate.check_matches(board(), SolverUse::advice)
                   : check_gate(SolverUse::advice);
    if (refusal_) {
        ask_to_lift(*refusal_);
        return {};
    }
    hints_allowed_on_ = board();
    return game().hinted() ? Status{} : take_help(Move::hint());
}

Status GameController::play_disc(Column column) {
    const bool is_first = rated() && !game().at_stake();
    Status played = play(timed(Move::drop(column), time_left(board().to_move())));
    if (!played) {
        return played;
    }
    begin_turn();
    report(Event::Kind::move);
    if (is_first) {
        // Another window may have opened a rated game meanwhile.
        look_for_open_game();
        if (must_be_casual_) {
            report(Event::Kind::remark, why_casual());
            return save_if_casual();
        }
    }
    return {};
}

Status GameController::swap_sides() {
    if (clock_.has_run_out(now_.value_or(0))) {
        return play(Move::time_out());
    }
    Status played = play(timed(Move::swap_sides(), time_left(Side::x)));
    if (played) {
        begin_turn();
        report(Event::Kind::remark,
               swap_sentence(options().named() || options().one_person() ? name(Side::o)
                                                                         : "The second player"));
    }
    return played;
}

Status GameController::play_reply() {
    const SolverUse use =
        options().start.move_count() > 0 ? SolverUse::move_from_given_start : SolverUse::move;
    if (!leave_if(reply_.pending() ? services().gate.check_matches(board(), use)
                                   : check_gate(use))) {
        return {};
    }
    if (const auto reply = reply_.take()) {
        if (!*reply) {
            forfeit_ = reply->error();
            const Status saved = play(Move::forfeit());
            return saved ? advance() : saved;
        }
        guessing_ = options().computer == Level::perfect && !(*reply)->exact;
        return (*reply)->swaps ? swap_sides() : play_disc((*reply)->column);
    }
    if (!reply_.pending()) {
        reply_ = {services().worker, question_for(opponent_, game())};
    }
    return {};
}

/// The saved game stays as it is.
Status GameController::go_on_without_bot() {
    report(
        Event::Kind::remark,
        fmt::format("A saved game never starts a bot. To go on against {}, name it again: arcade "
                    "connect4 --resume --vs PLAYER. Or choose another opponent.",
                    options().bot));
    return leave_for(PlayOn{{.start = board(),
                             .computer_side = options().computer_side,
                             .opener_colour = options().opener_colour}});
}

/// The first move is free.
void GameController::begin_turn() {
    clock_ = {game().time_left(Side::o), game().time_left(Side::x)};
    if (options().clock_seconds > 0 && !game().finished() && board() != options().start) {
        clock_.start(static_cast<int>(board().to_move()), now_.value_or(0));
    }
}

std::optional<control::Confirmation> GameController::confirm_help(const char* question) const {
    if (!at_stake()) {
        return std::nullopt;
    }
    return control::Confirmation{
        question,
        "This game is rated, so taking help counts as a loss. You can then play on, unrated."};
}

Status GameController::take_help(Move help) {
    const Status saved = save_if_casual();
    return saved ? Controller::take_help(session_, help) : saved;
}

Status GameController::undo() {
    const bool was_swapped = game().swapped();
    Status taken = take_help(Move::undo());
    if (was_swapped && !game().swapped()) {
        report(Event::Kind::remark, "The swap is taken back.");
    }
    if (taken) {
        reply_.cancel();
        begin_turn();
    }
    return taken;
}

Status GameController::toggle_hints(std::string_view column) {
    if (std::exchange(hints_on_, false)) {
        return {};
    }
    hinted_column_.reset();
    if (!column.empty()) {
        const Result<Column> named = parse_open_column(column, board());
        if (!named) {
            return named.error();
        }
        hinted_column_ = *named;
    }
    if (const auto closed = services().gate.check_matches(board(), SolverUse::advice)) {
        return Error{closed->reason};
    }
    allow_asking_again();
    Status taken = update_hints();
    hints_on_ = static_cast<bool>(taken);
    return taken;
}

Status GameController::analyse() {
    if (const auto closed = services().gate.check_matches(board(), SolverUse::advice)) {
        return Error{closed->reason};
    }
    const Status taken = game().hinted() ? Status{} : take_help(Move::hint());
    return taken ? open(Analysis::of_game(board(), board().move_count(), services().preferences))
                 : taken;
}

Status GameController::resign() {
    look_for_open_game();
    return play(Move::resign());
}

Status GameController::restart() {
    const bool loses = at_stake();
    if (Status left = play(loses ? Move::resign() : Move::abandon()); !left) {
        return left;
    }
    if (loses) {
        report_rating();
    }
    return leave_for(NewGame{game().restart(), {hints_on_, for_today_}});
}

}  // namespace arcade::connect
