#include "ui/connect/control/game.hpp"

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/player_name.hpp"
#include "engine/connect/progress/ladder_progress.hpp"
#include "engine/connect/progress/trophies.hpp"

namespace arcade::connect {
namespace {

GameEnding ending_of(const Game& game) {
    const Options& options = game.options();
    const std::optional<Side> winner = game.winner();
    if (!winner) {
        return {verdict(game.board())};
    }
    if (options.computer && !options.is_computer(*winner)) {
        return {"You win!", "You win!"};
    }
    const std::string name = player_name(options, *winner, {});
    const std::string short_name = options.named() ? name : std::string(1, mark(*winner));
    return {name + (game.match_winner() ? " wins the match!" : " wins!"),
            options.computer ? "" : short_name + " wins!"};
}

}  // namespace

GameController::GameController(Session<Game> session, bool hints_on, Services services)
    : PlayController(std::move(services)), session_(std::move(session)), hints_on_(hints_on) {
    if (const std::optional<Level> level = options().computer) {
        opponent_ = this->services().opponent(*level, game().seed());
        guessing_ = level == Level::perfect && !can_play_perfectly(board().shape());
    }
}

std::string GameController::name(Side side) const {
    return player_name(options(), side, services().own_name());
}

std::optional<Side> GameController::aiming_side() const {
    if (game().finished()) {
        return std::nullopt;
    }
    return options().computer ? other(options().computer_side) : board().to_move();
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
    return {{.word = "undo",
             .label = can_undo ? "Undo" : "",
             .help = options().computer ? "take back your last move, and the reply"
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
             .confirmation = rating_at_stake(game()) ? std::optional(restart_loses) : std::nullopt,
             .run = [this] { return restart(); }},
            resign_action(game().rated(), [this] { return session_.play(Move::resign()); })};
}

control::Actions GameController::actions_after_the_end() {
    const auto play = [this](const Options& next) {
        return [this, next] { return leave_for(NewGame{next, hints_on_}); };
    };
    const bool match_goes_on = options().best_of > 0 && !game().match_winner();
    control::Actions actions{{.word = "rematch",
                              .label = match_goes_on ? "Next game" : "Rematch",
                              .help = "play again, with the other player opening",
                              .run = play(game().rematch())},
                             review_action(reviewed(game(), services().player()))};
    if (next_opponent_) {
        actions.insert(actions.begin(), {.word = "next",
                                         .label = "Next",
                                         .help = "play " + opponent_at(*next_opponent_).full_name(),
                                         .keys = {control::key('n')},
                                         .run = play({.computer = next_opponent_})});
    }
    return actions;
}

Status GameController::drop(Column column) {
    if (game().computer_to_move()) {
        return {};
    }
    return clock_.has_run_out(now_.value_or(0)) ? session_.play(Move::time_out())
                                                : play_disc(column);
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
        if (Status ended = session_.play(Move::time_out()); !ended) {
            return ended;
        }
    }
    if (game().finished()) {
        conclude();
        return {};
    }
    if (wants_hints() && !game().hinted()) {
        return take_help(Move::hint());
    }
    return game().computer_to_move() ? play_reply() : Status{};
}

bool GameController::wants_hints() const {
    return hints_on_ && !game().finished() && !game().computer_to_move() &&
           services().may_use_solver();
}

Status GameController::play_disc(Column column) {
    const std::optional<Millis> left = time_left(board().to_move());
    Status played = session_.play(
        {Move::Kind::drop, column, left ? std::optional(static_cast<int>(*left)) : std::nullopt});
    if (played) {
        begin_turn();
        report(Event::Kind::move);
    }
    return played;
}

Status GameController::play_reply() {
    if (const auto reply = reply_.take(); reply && *reply) {
        guessing_ = options().computer == Level::perfect && !(*reply)->exact;
        return play_disc((*reply)->column);
    }
    if (!reply_.pending()) {
        reply_ = {services().worker, std::bind_front(&Player::choose, opponent_, board())};
    }
    return {};
}

/// The first move is free.
void GameController::begin_turn() {
    clock_ = {game().time_left(Side::o), game().time_left(Side::x)};
    if (options().clock_seconds > 0 && !game().finished() && board() != options().start) {
        clock_.start(static_cast<int>(board().to_move()), now_.value_or(0));
    }
}

std::optional<control::Confirmation> GameController::confirm_help(const char* question) const {
    if (!rating_at_stake(game())) {
        return std::nullopt;
    }
    return control::Confirmation{
        question,
        "This game is rated, so taking help counts as a loss. You can then play on, unrated."};
}

/// Plays a hint or an undo. Were the game only to stop being rated, whoever was losing could escape
/// the loss, so it counts as one.
Status GameController::take_help(Move help) {
    const bool forfeits = rating_at_stake(game());
    Status taken = session_.play(help);
    if (taken && forfeits) {
        const auto ladder = LadderProgress::forfeit(services().archive, services().preferences,
                                                    *options().computer);
        report(Event::Kind::rating, "That counts as a loss. " + ladder.change_text() + ".");
    }
    return taken;
}

Status GameController::consult_solver() {
    const Status allowed = services().may_use_solver();
    return allowed && !game().hinted() ? take_help(Move::hint()) : allowed;
}

Status GameController::undo() {
    Status taken = take_help(Move::undo());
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
    Status taken = consult_solver();
    hints_on_ = static_cast<bool>(taken);
    return taken;
}

Status GameController::analyse() {
    const Status taken = consult_solver();
    return taken ? open(Analysis::of_game(board(), board().move_count(), services().preferences))
                 : taken;
}

Status GameController::restart() {
    const bool loses = rating_at_stake(game());
    if (Status left = session_.play(loses ? Move::resign() : Move::abandon()); !left) {
        return left;
    }
    if (loses) {
        report_rating();
    }
    Options again = options();
    again.score = game().score();
    return leave_for(NewGame{again, hints_on_});
}

void GameController::conclude() {
    reply_.cancel();
    clock_.stop(now_.value_or(0));
    ending_ = ending_of(game());
    report(Event::Kind::result);
    if (const std::optional<Side> winner = game().winner(); winner && game().ended_by()) {
        const bool resigned = game().ended_by() == Move::Kind::resign;
        report(Event::Kind::remark, player_name(options(), other(*winner), "You") +
                                        (resigned ? " resigned." : " ran out of time."));
    }
    if (const std::optional<Side> winner = game().match_winner()) {
        report(Event::Kind::remark, fmt::format("{} games to {}.", game().score().of(*winner),
                                                game().score().of(other(*winner))));
    }
    report_rating();
    if (award(services().preferences, trophies_earned(game())) && ending_->banner.empty()) {
        ending_->banner = "Trophy!";
    }
}

/// Reading the progress takes the finished game into it.
void GameController::report_rating() {
    const auto ladder = LadderProgress::current(services().archive, services().preferences);
    if (game().rated() && !ladder.rating().history.empty()) {
        report(Event::Kind::rating, ladder.change_text());
    } else if (options().computer && game().summary().assisted) {
        report(Event::Kind::rating, options().start.move_count() > 0 ? "Set position, so not rated."
                                                                     : "Assisted, so not rated.");
    }
    if (game().rated() && game().summary().results.wins > 0 &&
        ladder.suggested() > options().computer) {
        next_opponent_ = ladder.suggested();
        report(Event::Kind::remark, "Next: " + opponent_at(*next_opponent_).full_name());
    }
}

}  // namespace arcade::connect
