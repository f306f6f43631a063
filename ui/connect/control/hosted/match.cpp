#include "ui/connect/control/hosted/match.hpp"

#include <fmt/format.h>

#include "engine/connect/hosted/match_text.hpp"

namespace arcade::connect {

PastGame past_match(const Match& match, const std::string& player) {
    PastGame game{{.board = match.board(), .names = match.players()}};
    if (match.terms().swap_rule) {
        game.set_swap_rule(match.swapped());
    }
    game.options = {
        .start = Board(match.board().shape()), .computer = std::nullopt, .names = game.names};
    game.ending = match.result() ? cause_of(match, *match.result()) : "";
    for (const Side side : {Side::o, Side::x}) {
        if (match.name(side) == player) {
            game.own_sides.push_back(side);
        }
    }
    return game;
}

std::vector<std::string> result_details(const MatchRoom& room) {
    std::vector<std::string> details{cause_of(room.match(), room.match().result().value()),
                                     room.rating_text(Side::o), room.rating_text(Side::x),
                                     room.record_text()};
    std::erase(details, "");
    return details;
}

MatchController::MatchController(MatchRoom room, hosted::Hub& hub, Services services)
    : PlayController(std::move(services)),
      room_(std::move(room)),
      hub_(hub),
      reported_(room_.match()) {}

std::optional<Side> MatchController::aiming_side() const {
    return match().result() ? std::nullopt : room_.own_side();
}

std::optional<Millis> MatchController::time_left(Side side) const {
    return room_.time_left(side);
}

std::string MatchController::waiting_text() const {
    const std::string mover = name(board().to_move());
    if (match().clock().paused()) {
        return fmt::format("After a restart, the clocks wait for both players, or for {}.",
                           hosted::duration_in_words(room_.time_to_deadline().value()));
    }
    if (match().can_abort() && match().on_clock()) {
        return fmt::format("{} {} for a first move.",
                           room_.is_own_turn() ? "You have" : mover + " has",
                           hosted::duration_in_words(room_.time_to_deadline().value()));
    }
    if (const std::optional<Millis> left = room_.time_to_claim()) {
        return *left == 0 ? mover + " has gone, and you can claim the win."
                          : fmt::format("Unless {} is back in {}, you can claim the win.", mover,
                                        hosted::duration_in_words(*left));
    }
    return {};
}

control::Actions MatchController::actions() {
    if (match().result()) {
        return actions_after_the_end();
    }
    if (!room_.own_side()) {
        return {};
    }
    const bool tie_is_offered = match().draw_offered_by() == other(*room_.own_side());
    const bool can_abort = match().can_abort();
    const auto playing = [this](MatchMove::Kind kind) {
        return [this, kind] { return play(kind); };
    };
    control::Action resign = resign_action(match().terms().rated, playing(MatchMove::Kind::resign));
    // Outside a tournament an abort costs nothing, so there is nothing to confirm.
    std::optional<control::Confirmation> forfeit;
    if (can_abort && match().is_in_tournament()) {
        forfeit = {"Abort?", "You forfeit this game of the tournament."};
    }
    if (can_abort) {
        resign = {.word = "resign", .confirmation = forfeit, .run = resign.run};
    }
    const char* const tie_label = tie_is_offered ? "Accept the tie" : "Offer a tie";
    return {swap_action(match().can_swap() && room_.is_own_turn(), playing(MatchMove::Kind::swap)),
            {.word = "claim",
             .label = room_.time_to_claim() == 0 ? "Claim the win" : "",
             .help = match().on_clock() ? "take the win from an opponent who has gone" : "",
             .run = playing(MatchMove::Kind::claim)},
            {.word = "abort",
             .label = can_abort ? "Abort" : "",
             .help = can_abort ? "call the match off, which changes no rating" : "",
             .confirmation = forfeit,
             .run = playing(MatchMove::Kind::abort)},
            {.word = "tie",
             .aliases = {"draw"},
             .label = can_abort && match().terms().rated ? "" : tie_label,
             .help = "offer a tie, or accept one",
             .run = playing(MatchMove::Kind::draw)},
            resign,
            {.word = "undo", .aliases = {"hint", "hints"}, .run = []() -> Status {
                 return Error{
                     "There are no hints and no undo in a match. It can be reviewed afterwards."};
             }}};
}

control::Actions MatchController::actions_after_the_end() {
    control::Actions actions;
    if (room_.own_side() && !rematch_ && !match().is_in_tournament()) {
        actions.push_back({.word = "rematch",
                           .help = "play again, with the other player opening",
                           .keys = {Key::enter},
                           .footer = room_.rematch_is_offered() ? "accept rematch" : "rematch",
                           .guarded = true,
                           .run = [this] { return offer_rematch(); }});
    }
    if (room_.next_match()) {
        actions.push_back({.word = "watch",
                           .help = "watch their next game",
                           .keys = {Key::enter},
                           .footer = "watch it",
                           .run = [this] {
                               next_match_ = room_.next_match();
                               return Status{};
                           }});
    }
    actions.push_back(review_action(past_match(match(), hub_.player())));
    return actions;
}

Status MatchController::drop(Column column) {
    return play(MatchMove::Kind::drop, column);
}

void MatchController::tick(Millis /*now*/) {
    take_news();
    const bool can_claim = room_.time_to_claim() == 0;
    if (!std::exchange(could_claim_, can_claim) && can_claim) {
        report(Event::Kind::remark, waiting_text());
    }
    if (rematch_ && rematch_news_.has_news(hub_)) {
        rematch_ = hub_.find(rematch_->id);
        if (rematch_) {
            next_match_ = rematch_->match;
        } else {
            report(Event::Kind::remark, "The rematch was declined.");
        }
    }
}

std::optional<Millis> MatchController::next_tick_in() const {
    const std::optional<Millis> left = room_.time_to_deadline();
    if (!left) {
        return std::nullopt;
    }
    // Even at nothing, since the host gives back time in which no move could be made.
    return !match().on_clock() && *left > hosted::hour ? hosted::minute
                                                       : control::until_clock_changes(*left);
}

Status MatchController::advance() {
    if (const std::optional<MatchResult>& result = reported_.result(); result && !ending_) {
        const bool won = room_.own_side() && result->winner == room_.own_side();
        ending_ = {verdict(match(), *result), won ? "You win!" : ""};
        report(Event::Kind::result);
        for (std::string& detail : result_details(room_)) {
            report(Event::Kind::rating, std::move(detail));
        }
    }
    return {};
}

Status MatchController::play(MatchMove::Kind kind, Column column) {
    Status played = room_.play(kind, column);
    take_news();
    return played;
}

void MatchController::take_news() {
    MatchRoom::News news = room_.take_news();
    for (std::string& remark : news.remarks) {
        report(Event::Kind::remark, std::move(remark));
    }
    for (const MatchMove& move : news.moves) {
        if (!reported_.play(move)) {
            continue;
        }
        if (std::string sentence = describe(move, reported_, reader_); !sentence.empty()) {
            report(move.kind == MatchMove::Kind::drop ? Event::Kind::move : Event::Kind::remark,
                   std::move(sentence));
        }
    }
}

Status MatchController::offer_rematch() {
    const Result<hosted::Challenge> offer = room_.offer_rematch();
    if (!offer) {
        return offer.error();
    }
    rematch_ = *offer;
    next_match_ = offer->match;
    return {};
}

}  // namespace arcade::connect
