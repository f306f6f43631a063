#pragma once

#include <algorithm>
#include <concepts>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "engine/hosted/hub.hpp"
#include "engine/hosted/limits.hpp"
#include "engine/hosted/table_move.hpp"
#include "engine/hosted/table_terms.hpp"

namespace arcade::hosted {

/// One game's rounds at a shared table: its bets, its cards or dice, and its chips. It knows seats,
/// but neither names nor the time.
template <class Rounds>
concept TableRounds =
    requires(Rounds rounds, const Rounds& view, Seat seat, typename Rounds::Play play,
             typename Rounds::Options options, std::span<const Seat> seats) {
        { Rounds::kind } -> std::convertible_to<std::string_view>;
        { Rounds::chairs } -> std::convertible_to<int>;
        Rounds(options, Seed{});
        // Gives `table_buy_in`. The seat is new, or cannot bet.
        rounds.buy_in(seat);
        // A refusal changes nothing.
        { rounds.play(seat, play) } -> std::same_as<Status>;
        // Plays a round for these seats, which have bet, up to its first decision or its end.
        rounds.start(seats);
        // Declines insurance or stands, for the seat that is to act.
        rounds.time_out();
        { view.to_act() } -> std::same_as<std::optional<Seat>>;
        // From its bet until the round is settled.
        { view.has_stake(seat) } -> std::same_as<bool>;
        { view.can_bet(seat) } -> std::same_as<bool>;
        { view.rounds_settled() } -> std::convertible_to<std::int64_t>;
        { view.summary(seat) } -> std::same_as<Summary>;
        { Rounds::encode(options) } -> std::same_as<Fields>;
        { Rounds::encode(play) } -> std::same_as<std::string>;
        { Rounds::decode_options(Fields{}) } -> std::same_as<Result<typename Rounds::Options>>;
        { Rounds::decode_play("") } -> std::same_as<Result<typename Rounds::Play>>;
    };

/// The hosted game that guests join and leave between rounds, and whose timers keep it moving.
template <TableRounds Rounds>
class SharedTable {
public:
    struct Options {
        typename Rounds::Options game;
        Timers timers;
    };
    using Play = typename Rounds::Play;
    using Move = TableMove<Play>;
    static constexpr std::string_view kind = Rounds::kind;

    SharedTable(const Options& options, Seed seed)
        : options_(options), rounds_(options.game, seed) {}

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const Rounds& rounds() const { return rounds_; }
    [[nodiscard]] const Seating& seating() const { return seating_; }
    /// Those of the last move.
    [[nodiscard]] const std::vector<SeatEvent>& seat_events() const { return events_; }
    [[nodiscard]] std::optional<Millis> deadline() const { return deadline_; }

    /// "$990", or "$0 net" for one who has $1,000 only by buying in again.
    [[nodiscard]] std::string standing(Seat seat, Money chips) const {
        const Money again = bought_.at(seat) - table_buy_in;
        return to_string(chips - again) + (again > Money{} ? " net" : "");
    }

    /// Whether the table waits for a bet or a decision from that seat.
    [[nodiscard]] bool awaits(Seat seat) const {
        return rounds_.to_act() ? rounds_.to_act() == seat
                                : seating_.is_seated(seat) && !rounds_.has_stake(seat);
    }

    /// Whether that seat has sat down as often as it may for now. It is no rule of the game, so
    /// that a record's replay does not depend on the limit.
    [[nodiscard]] bool sits_too_often(Seat seat, Millis now) const {
        const auto times = sittings_.find(seat);
        return times != sittings_.end() && times->second.size() == limits::sittings_a_minute &&
               now < times->second.front() + minute;
    }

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
            all.back().category = {{"shared", "table"}};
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
        if (move.kind == Move::Kind::sit) {
            return sit(move);
        }
        if (!seating_.is_seated(move.seat)) {
            return Error{"You have no seat at this table."};
        }
        if (move.kind == Move::Kind::play) {
            return rounds_.play(move.seat, move.play);
        }
        if (rounds_.has_stake(move.seat)) {
            return Error{"Your bet is on the table. Finish this round first."};
        }
        unseat(move.seat, SeatEvent::Kind::left);
        return {};
    }

    Status sit(const Move& move) {
        Status sat = seating_.sit(move.seat, move.name);
        if (sat) {
            if (!bought_.contains(move.seat) || !rounds_.can_bet(move.seat)) {
                rounds_.buy_in(move.seat);
                bought_[move.seat] += table_buy_in;
            }
            events_.push_back({SeatEvent::Kind::sat_down, move.seat});
            std::vector<Millis>& times = sittings_[move.seat];
            times.push_back(move.time);
            if (times.size() > limits::sittings_a_minute) {
                times.erase(times.begin());
            }
        }
        return sat;
    }

    Status call_time(const Move& move) {
        if (move.seat != host_seat || !deadline_ || move.time < *deadline_) {
            return Error{"Nobody has run out of time."};
        }
        for (const Seat seat : seating_.seated()) {
            if (awaits(seat)) {
                missing_.insert(seat);
                events_.push_back({SeatEvent::Kind::timed_out, seat});
            }
        }
        rounds_.to_act() ? rounds_.time_out() : rounds_.start(bettors());
        return {};
    }

    void end_round() {
        const std::set<Seat> missed_before =
            std::exchange(missed_last_round_, std::exchange(missing_, {}));
        for (const Seat seat : seating_.seated()) {
            if (!rounds_.can_bet(seat)) {
                unseat(seat, SeatEvent::Kind::went_broke);
            } else if (missed_before.contains(seat) && missed_last_round_.contains(seat)) {
                unseat(seat, SeatEvent::Kind::missed_two_rounds);
            }
        }
    }

    /// Whoever joins replays the whole record, so it has a limit.
    void end_if_too_long() {
        if (moves_ >= limits::moves_in_a_game && bettors().empty()) {
            for (const Seat seat : seating_.seated()) {
                unseat(seat, SeatEvent::Kind::table_ended);
            }
        }
    }

    void unseat(Seat seat, SeatEvent::Kind why) {
        seating_.leave(seat);
        missing_.erase(seat);
        missed_last_round_.erase(seat);
        events_.push_back({why, seat});
    }

    void set_deadline(Millis now, bool afresh) {
        if (bettors().empty() || seating_.seated().size() < 2) {
            deadline_.reset();
        } else if (afresh || !deadline_) {
            deadline_ = now + (rounds_.to_act() ? options_.timers.acting : options_.timers.betting);
        }
    }

    [[nodiscard]] std::vector<Seat> bettors() const {
        std::vector<Seat> seats = seating_.seated();
        std::erase_if(seats, [this](Seat seat) { return !rounds_.has_stake(seat); });
        return seats;
    }

    Options options_;
    Rounds rounds_;
    Seating seating_{Rounds::chairs};
    std::vector<SeatEvent> events_;
    std::optional<Millis> deadline_;
    /// Those who have run out of time in this round, and in the last.
    std::set<Seat> missing_;
    std::set<Seat> missed_last_round_;
    /// When each seat last sat down, the latest few times.
    std::map<Seat, std::vector<Millis>> sittings_;
    std::map<Seat, Money> bought_;
    std::size_t moves_ = 0;
};

}  // namespace arcade::hosted
