#include "ui/connect/control/watch.hpp"

#include "engine/connect/game_text.hpp"
#include "engine/connect/player_name.hpp"

namespace arcade::connect {

WatchController::WatchController(Watched watched, Millis pace, Services services)
    : PlayController(std::move(services)),
      entrants_(std::move(watched.entrants)),
      game_(watched.options, Seed{}),
      pace_(pace) {
    begin(watched.options);
}

void WatchController::begin(const Options& options) {
    game_ = Game(options, services().seeds.next());
    players_ = services().seat(entrants_[0], entrants_[1], game_.seed());
    ending_.reset();
}

std::string WatchController::name(Side side) const {
    return player_name(game_.options(), side, {},
                       services().side_names(game_.options().opener_colour));
}

control::Actions WatchController::actions() {
    if (!ending_) {
        return {{.help = "stop the game, or let it go on",
                 .keys = {Key::space},
                 .footer = paused_ ? "go on" : "pause",
                 .run = [this] {
                     paused_ = !paused_;
                     return Status{};
                 }}};
    }
    ReviewedGame subject = reviewed(game_, {});
    subject.own_sides.clear();
    return {{.word = "next",
             .aliases = {"rematch"},
             .label = "Next game",
             .help = "another game, with the other player opening",
             .keys = {Key::enter},
             .footer = "next game",
             .run =
                 [this] {
                     if (!game_.swapped()) {
                         std::swap(entrants_[0], entrants_[1]);
                     }
                     begin(game_.rematch());
                     return Status{};
                 }},
            review_action(subject)};
}

std::optional<Millis> WatchController::next_tick_in() const {
    return now_ < next_move_at_ ? std::optional(next_move_at_ - now_) : std::nullopt;
}

Status WatchController::advance() {
    if (ending_) {
        return {};
    }
    if (game_.finished()) {
        conclude();
        return {};
    }
    if (paused_ || now_ < next_move_at_) {
        return {};
    }
    if (const std::optional<Result<Choice>> reply = reply_.take()) {
        return take(*reply);
    }
    const bool is_given = game_.options().start.move_count() > 0;
    if (!reply_.pending() &&
        leave_if(services().gate.check(
            board(), is_given ? SolverUse::move_from_given_start : SolverUse::move))) {
        reply_ = {services().worker,
                  question_for(players_[static_cast<int>(board().to_move())], game_)};
    }
    return {};
}

Status WatchController::take(const Result<Choice>& reply) {
    if (!reply) {
        report(Event::Kind::remark, forfeit_sentence(name(board().to_move()), reply.error()));
        Status lost = game_.play(Move::resign());
        conclude();
        return lost;
    }
    next_move_at_ = now_ + pace_;
    if (reply->swaps) {
        report(Event::Kind::remark, swap_sentence(name(Side::x)));
        std::swap(entrants_[0], entrants_[1]);
        std::swap(players_[0], players_[1]);
        return game_.play(Move::swap_sides());
    }
    report(Event::Kind::move);
    return game_.play(Move::drop(reply->column));
}

void WatchController::conclude() {
    const std::optional<Side> winner = game_.winner();
    ending_ = {result_sentence(winner ? std::optional(name(*winner)) : std::nullopt)};
    report(Event::Kind::result);
}

}  // namespace arcade::connect
