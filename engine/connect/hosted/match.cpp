#include "engine/connect/hosted/match.hpp"

#include "engine/hosted/timed_word.hpp"

namespace arcade::connect {

using Cause = MatchResult::Cause;

Match::Match(const Options& options, Seed /*seed*/)
    : pairing_(options.pairing),
      board_(options.shape),
      clock_(pairing_.terms.time, pairing_.begun) {}

Status Match::play(const Move& move) {
    if (result_) {
        return Error{"The game is over."};
    }
    const bool out_of_time = clock_.has_run_out(move.time);
    if (move.kind == Move::Kind::timeout) {
        if (move.seat != hosted::host_seat || !out_of_time) {
            return Error{"Nobody has run out of time."};
        }
        finish({Cause::time, other(board_.to_move())}, move.time);
        return {};
    }
    const std::optional<Side> side = side_at(move.seat);
    if (!side) {
        return Error{"Only the two players can move."};
    }
    if (out_of_time) {
        return Error{name(board_.to_move()) + " has run out of time."};
    }
    if (move.kind == Move::Kind::resign) {
        finish({Cause::resignation, other(*side)}, move.time);
        return {};
    }
    return move.kind == Move::Kind::draw ? offer_or_accept_draw(*side, move.time)
                                         : drop(*side, move);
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

MatchMove Match::timeout(hosted::Millis now) {
    return {.seat = hosted::host_seat, .kind = Move::Kind::timeout, .time = now};
}

hosted::RoomState Match::room_state() const {
    return {.players = {pairing_.players.begin(), pairing_.players.end()},
            .to_move = result_ ? std::nullopt : std::optional(seat_of(board_.to_move())),
            .deadline = clock_.deadline(),
            .finished = result_.has_value()};
}

std::vector<Summary> Match::summaries() const {
    std::vector<Summary> seats;
    for (const Side side : {Side::o, Side::x}) {
        Summary summary{.category = pairing_.category(), .finished = result_.has_value()};
        if (result_) {
            summary.results = {.wins = result_->winner == side ? 1 : 0,
                               .losses = result_->winner == other(side) ? 1 : 0,
                               .draws = result_->winner ? 0 : 1};
        }
        seats.push_back(std::move(summary));
    }
    return seats;
}

}  // namespace arcade::connect
