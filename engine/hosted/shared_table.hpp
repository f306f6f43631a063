#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "engine/hosted/any_table.hpp"
#include "engine/hosted/hub.hpp"
#include "engine/hosted/limits.hpp"

namespace arcade::hosted {

/// The hosted game that guests join and leave between rounds, and whose timers keep it moving.
template <TableRounds Rounds>
class SharedTable : public AnyTable<Rounds> {
    using Base = AnyTable<Rounds>;
    using Base::deadline_, Base::events_, Base::missing_, Base::rounds_, Base::seating_;

public:
    struct Options {
        typename Rounds::Options game;
        Timers timers;
    };
    using typename Base::Move;
    using typename Base::Play;

    SharedTable(const Options& options, Seed seed)
        : Base(options.game, seed, Seating(Rounds::chairs)), options_(options) {}

    [[nodiscard]] const Options& options() const { return options_; }

    Status play(const Move& move) {
        const std::int64_t settled = rounds_.rounds_settled();
        const bool was_deciding = rounds_.to_act().has_value();
        std::vector<SeatEvent> earlier = std::exchange(events_, {});
        if (Status made = make(move); !made) {
            events_ = std::move(earlier);
            return made;
        }
        ++moves_;
        const std::vector<Seat> seated = seating_.seated();
        if (!rounds_.to_act() && !seated.empty() && bettors() == seated) {
            rounds_.start(seated);
        }
        if (rounds_.rounds_settled() != settled) {
            end_round();
        }
        end_if_too_long();
        this->closed_ = seating_.is_closed();
        // Each decision gets the whole of its time, but nobody gains any by another's coming or
        // going.
        const bool decided = move.kind == Move::Kind::play || move.kind == Move::Kind::timeout;
        set_deadline(move.time, rounds_.to_act() && (decided || !was_deciding));
        return {};
    }

    [[nodiscard]] static Move timeout(Millis now) {
        return {.seat = host_seat, .kind = Move::Kind::timeout, .time = now};
    }

    [[nodiscard]] RoomState room_state() const {
        return {seating_.names(), rounds_.to_act(), deadline_, seating_.free_chairs(),
                seating_.is_closed()};
    }

    [[nodiscard]] std::vector<Summary> summaries() const {
        std::vector<Summary> all;
        for (int index = 0; index < std::ssize(seating_.names()); ++index) {
            all.push_back(rounds_.summary(Seat{index}));
            all.back().category = table_category();
            all.back().finished = !seating_.is_seated(Seat{index});
        }
        return all;
    }

    [[nodiscard]] static Fields encode(const Options& options) {
        return overlaid(Rounds::encode(options.game), options.timers.encode());
    }
    [[nodiscard]] static std::string encode(const Move& move) {
        return move.encode([](const Play& own) { return Rounds::encode(own); });
    }
    [[nodiscard]] static Result<Options> decode_options(Fields fields) {
        const Result<Timers> timers = Timers::take_from(fields);
        if (!timers) {
            return timers.error();
        }
        return Rounds::decode_options(fields).map(
            [&](typename Rounds::Options game) { return Options{std::move(game), *timers}; });
    }
    [[nodiscard]] static Result<Move> decode_move(std::string_view word) {
        return Move::decode(word, Rounds::decode_play);
    }

private:
    Status make(const Move& move) {
        if (seating_.is_closed()) {
            return Error{"The table has closed."};
        }
        if (move.kind == Move::Kind::timeout) {
            return call_time(move);
        }
        if (move.kind == Move::Kind::pause) {
            return pause(move);
        }
        if (move.kind == Move::Kind::sit) {
            return sit(move);
        }
        Status played = this->play_from_seat(move, SeatEvent::Kind::left);
        if (!seating_.is_seated(move.seat)) {
            missed_last_round_.erase(move.seat);
        }
        return played;
    }

    Status sit(const Move& move) {
        Status sat = seating_.sit(move.seat, move.name);
        if (sat) {
            if (!this->bought_.contains(move.seat) || !rounds_.can_bet(move.seat)) {
                this->buy_in(move.seat);
            }
            events_.push_back({SeatEvent::Kind::sat_down, move.seat});
        }
        return sat;
    }

    Status call_time(const Move& move) {
        if (move.seat != host_seat || !deadline_ || move.time < *deadline_) {
            return Error{"Nobody has run out of time."};
        }
        for (const Seat seat : seating_.seated()) {
            if (this->awaits(seat)) {
                missing_.insert(seat);
                events_.push_back({SeatEvent::Kind::timed_out, seat});
            }
        }
        rounds_.to_act() ? rounds_.time_out() : rounds_.start(bettors());
        return {};
    }

    /// Everybody has been cut off, and needs time to come back.
    Status pause(const Move& move) {
        if (move.seat != host_seat || !deadline_) {
            return Error{"Only the host can pause a timer that is running."};
        }
        grace_ends_ = move.time + grace_after_restart;
        deadline_ = std::max(*deadline_, grace_ends_);
        return {};
    }

    void end_round() {
        const std::set<Seat> missed_before =
            std::exchange(missed_last_round_, std::exchange(missing_, {}));
        for (const Seat seat : seating_.seated()) {
            if (!rounds_.can_bet(seat)) {
                give_up_seat(seat, SeatEvent::Kind::went_broke);
            } else if (missed_before.contains(seat) && missed_last_round_.contains(seat)) {
                give_up_seat(seat, SeatEvent::Kind::missed_two_rounds);
            }
        }
    }

    /// Whoever joins replays the whole record, so it has a limit.
    void end_if_too_long() {
        if (moves_ >= limits::moves_in_a_game && bettors().empty()) {
            for (const Seat seat : seating_.seated()) {
                give_up_seat(seat, SeatEvent::Kind::table_ended);
            }
        }
    }

    void give_up_seat(Seat seat, SeatEvent::Kind why) {
        this->unseat(seat, why);
        missed_last_round_.erase(seat);
    }

    void set_deadline(Millis now, bool afresh) {
        if (bettors().empty() || seating_.seated().size() < 2) {
            deadline_.reset();
        } else if (afresh || !deadline_) {
            const Timers& timers = options_.timers;
            deadline_ =
                std::max(grace_ends_, now + (rounds_.to_act() ? timers.acting : timers.betting));
        }
    }

    [[nodiscard]] std::vector<Seat> bettors() const {
        std::vector<Seat> seats = seating_.seated();
        std::erase_if(seats, [this](Seat seat) { return !rounds_.has_stake(seat); });
        return seats;
    }

    Options options_;
    /// Those who ran out of time in the last round.
    std::set<Seat> missed_last_round_;
    std::size_t moves_ = 0;
    Millis grace_ends_ = 0;
};

}  // namespace arcade::hosted
