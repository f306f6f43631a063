#pragma once

#include <concepts>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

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
        // Takes up to that much from a seat that has no stake. It is not counted as a loss.
        rounds.forfeit(seat, Money{});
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
        { view.chips(seat) } -> std::same_as<Money>;
        { view.rounds_settled() } -> std::convertible_to<std::int64_t>;
        { view.summary(seat) } -> std::same_as<Summary>;
        { Rounds::encode(options) } -> std::same_as<Fields>;
        { Rounds::encode(play) } -> std::same_as<std::string>;
        { Rounds::decode_options(Fields{}) } -> std::same_as<Result<typename Rounds::Options>>;
        { Rounds::decode_play("") } -> std::same_as<Result<typename Rounds::Play>>;
    };

/// What the front ends see of one table, whether it is open to all or one of a contest's.
template <TableRounds Rounds>
class AnyTable {
public:
    using GameRounds = Rounds;
    using Play = typename Rounds::Play;
    using Move = TableMove<Play>;
    static constexpr std::string_view kind = Rounds::kind;

    [[nodiscard]] const Rounds& rounds() const { return rounds_; }
    [[nodiscard]] const Seating& seating() const { return seating_; }
    /// Those of the last move.
    [[nodiscard]] const std::vector<SeatEvent>& seat_events() const { return events_; }
    [[nodiscard]] std::optional<Millis> deadline() const { return deadline_; }
    [[nodiscard]] bool is_closed() const { return closed_; }
    /// Whose turn it is to bet, in a contest. At an open table all bet at once.
    [[nodiscard]] std::optional<Seat> to_bet() const { return to_bet_; }

    /// "$990", or "$0 net" for one who has $1,000 only by buying in again.
    [[nodiscard]] std::string standing(Seat seat, Money chips) const {
        const Money again = bought_.at(seat) - table_buy_in;
        return to_string(chips - again) + (again > Money{} ? " net" : "");
    }

    /// Whether the table waits for a bet or a decision from that seat.
    [[nodiscard]] bool awaits(Seat seat) const {
        if (closed_ || rounds_.to_act()) {
            return rounds_.to_act() == seat;
        }
        return bets_in_turn_ ? to_bet_ == seat
                             : seating_.is_seated(seat) && !rounds_.has_stake(seat);
    }

protected:
    AnyTable(const typename Rounds::Options& options, Seed seed, Seating seating)
        : rounds_(options, seed), seating_(std::move(seating)) {}

    void buy_in(Seat seat) {
        rounds_.buy_in(seat);
        bought_[seat] += table_buy_in;
    }

    /// A move of a guest who is seated: a bet, a decision, or getting up.
    Status play_from_seat(const Move& move, SeatEvent::Kind leaving) {
        if (!seating_.is_seated(move.seat)) {
            return Error{"You have no seat at this table."};
        }
        if (move.kind == Move::Kind::play) {
            return rounds_.play(move.seat, move.play);
        }
        if (move.kind != Move::Kind::leave) {
            return Error{"That cannot be done at this table."};
        }
        if (rounds_.has_stake(move.seat)) {
            return Error{"Your bet is on the table. Finish this round first."};
        }
        unseat(move.seat, leaving);
        return {};
    }

    void unseat(Seat seat, SeatEvent::Kind why) {
        seating_.leave(seat);
        missing_.erase(seat);
        events_.push_back({why, seat});
    }

    Rounds rounds_;
    Seating seating_;
    std::vector<SeatEvent> events_;
    std::optional<Millis> deadline_;
    std::optional<Seat> to_bet_;
    std::map<Seat, Money> bought_;
    /// Those who have run out of time in this round.
    std::set<Seat> missing_;
    bool bets_in_turn_ = false;
    bool closed_ = false;
};

}  // namespace arcade::hosted
