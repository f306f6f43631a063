#include "engine/connect/hosted/match.hpp"

#include <algorithm>

#include "engine/connect/game_text.hpp"
#include "engine/hosted/timed_word.hpp"

namespace arcade::connect {

using Cause = MatchResult::Cause;

Match::Match(const Options& options, Seed /*seed*/)
    : pairing_(options.pairing), board_(options.shape), clock_(pairing_.clock()) {}

std::optional<Side> Match::side_at(Seat seat) const {
    for (const Side side : {Side::o, Side::x}) {
        if (seat_of(side) == seat) {
            return side;
        }
    }
    return std::nullopt;
}

std::optional<std::string> Match::winner_name() const {
    return result_ && result_->winner ? std::optional(name(*result_->winner)) : std::nullopt;
}

bool Match::can_swap() const {
    return terms().swap_rule && !result_ && !swapped_ && board_.move_count() == 1;
}

std::optional<hosted::Millis> Match::claim_time(Side side, hosted::Millis gone_since) const {
    // Only their own turn counts, or stalling until they stepped away would win.
    if (result_ || !on_clock() || can_abort() || clock_.paused() || side == board_.to_move()) {
        return std::nullopt;
    }
    return std::max(gone_since, clock_.turn_begun()) + hosted::longest_absence;
}

Result<MatchMove> Match::interpret(Move request) const {
    if (can_abort() && request.kind == Move::Kind::draw && terms().rated) {
        return Error{"A tie can be agreed once both have moved. Until then you can abort."};
    }
    if (can_abort() && request.kind == Move::Kind::resign) {
        request.kind = Move::Kind::abort;
    }
    return request;
}

Status Match::play(const Move& move) {
    if (result_) {
        return Error{"The game is over."};
    }
    if (move.seat == hosted::host_seat) {
        return play_for_host(move);
    }
    const std::optional<Side> side = side_at(move.seat);
    if (!side) {
        return Error{"Only the two players can move."};
    }
    if (clock_.has_run_out(move.time)) {
        return Error{name(board_.to_move()) + " has run out of time."};
    }
    return play_for(*side, move);
}

Status Match::play_for_host(const Move& move) {
    const bool is_due = move.time >= clock_.deadline().value_or(hosted::end_of_time + 1);
    if (move.kind == Move::Kind::timeout && clock_.has_run_out(move.time)) {
        finish({Cause::time, other(board_.to_move())}, move.time);
    } else if (move.kind == Move::Kind::abort && is_due && can_abort() && !clock_.paused()) {
        finish({Cause::no_first_move}, move.time);
    } else if (move.kind == Move::Kind::resume && is_due && clock_.paused()) {
        clock_.resume(move.time);
    } else if (move.kind == Move::Kind::pause && clock_.deadline()) {
        clock_.pause(move.time);
    } else if (move.kind == Move::Kind::cancel) {
        finish({Cause::ban}, move.time);
    } else {
        return Error{"Nobody has run out of time."};
    }
    return {};
}

Status Match::play_for(Side side, const Move& move) {
    switch (move.kind) {
        case Move::Kind::drop:
            return drop(side, move);
        case Move::Kind::swap:
            return swap_sides(side, move.time);
        case Move::Kind::draw:
            return offer_or_accept_draw(side, move.time);
        case Move::Kind::resign:
            finish({Cause::resignation, other(side)}, move.time);
            return {};
        case Move::Kind::abort:
            if (!can_abort()) {
                return Error{"Both have moved, so it is too late to abort."};
            }
            finish({Cause::abort}, move.time);
            return {};
        case Move::Kind::claim:
            if (move.time < claim_time(side, 0).value_or(hosted::end_of_time + 1)) {
                return Error{"The win cannot be claimed now."};
            }
            finish({Cause::absence, side}, move.time);
            return {};
        case Move::Kind::resume:
            if (!clock_.paused()) {
                return Error{"The clocks are not waiting."};
            }
            clock_.resume(move.time);
            return {};
        default:
            return Error{"Only the host can do that."};
    }
}

Status Match::drop(Side side, const Move& move) {
    if (side != board_.to_move()) {
        return Error{"It is not your turn: " + name(other(side)) + " is to move."};
    }
    if (Status dropped = board_.drop(move.column); !dropped) {
        return dropped;
    }
    if (draw_offered_by_ != side) {
        draw_offered_by_.reset();
    }
    if (board_.over()) {
        finish({Cause::board, board_.winner()}, move.time);
    } else {
        clock_.press(move.time);
    }
    return {};
}

/// It is the second player's first move, so the seats go on taking turns.
Status Match::swap_sides(Side side, hosted::Millis time) {
    if (!can_swap() || side != board_.to_move()) {
        return Error{why_no_swap(terms().swap_rule)};
    }
    swapped_ = true;
    draw_offered_by_ = draw_offered_by_ == side ? std::optional(other(side)) : std::nullopt;
    clock_.press(time);
    return {};
}

Status Match::offer_or_accept_draw(Side side, hosted::Millis time) {
    if (draw_offered_by_ == side) {
        return Error{"Your offer stands until " + name(other(side)) + " moves."};
    }
    if (draw_offered_by_) {
        finish({Cause::agreement, std::nullopt}, time);
    } else {
        draw_offered_by_ = side;
    }
    return {};
}

void Match::finish(MatchResult result, hosted::Millis time) {
    result_ = result;
    draw_offered_by_.reset();
    clock_.stop(time);
}

MatchMove Match::timeout(hosted::Millis now) const {
    const Move::Kind ending = can_abort() ? Move::Kind::abort : Move::Kind::timeout;
    return {hosted::host_seat, clock_.paused() ? Move::Kind::resume : ending, {}, now};
}

std::optional<MatchMove> Match::answer(hosted::Interruption interruption,
                                       hosted::Millis now) const {
    if (interruption == hosted::Interruption::ban) {
        return Move{hosted::host_seat, Move::Kind::cancel, {}, now};
    }
    // With hours in hand, a pause would only lengthen the record.
    if (!on_clock() && clock_.deadline().value_or(hosted::end_of_time) > now + hosted::hour) {
        return std::nullopt;
    }
    return Move{hosted::host_seat, Move::Kind::pause, {}, now};
}

hosted::RoomState Match::room_state() const {
    return {.players = {pairing_.players.begin(), pairing_.players.end()},
            .to_move = result_ ? std::nullopt : std::optional(seat_of(board_.to_move())),
            .deadline = clock_.deadline(),
            .finished = result_.has_value()};
}

std::vector<Summary> Match::summaries() const {
    std::vector<Summary> seats;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        const Side side = side_at(seat).value();
        Summary summary{.category = pairing_.category(), .finished = result_.has_value()};
        if (result_ && !result_->aborted()) {
            summary.results = {.wins = result_->winner == side ? 1 : 0,
                               .losses = result_->winner == other(side) ? 1 : 0,
                               .draws = result_->winner ? 0 : 1};
        }
        seats.push_back(std::move(summary));
    }
    return seats;
}

}  // namespace arcade::connect
