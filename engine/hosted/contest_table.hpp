#pragma once

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/hosted/any_table.hpp"
#include "engine/hosted/contest_board.hpp"

namespace arcade::hosted {

/// One table of a contest. Its players are fixed, and bet in turn. One who is not seated sits out:
/// they keep their chips and their chair, and are passed over at a price.
template <TableRounds Rounds>
class ContestTable : public AnyTable<Rounds> {
    using Base = AnyTable<Rounds>;
    using Base::closed_, Base::deadline_, Base::events_, Base::missing_, Base::rounds_,
        Base::seating_, Base::to_bet_;

public:
    using typename Base::Move;

    struct Terms {
        typename Rounds::Options game;
        Timers timers;
        int rounds = 0;
    };

    /// The names are the whole contest's. The lot has put the players in the order of their chairs.
    ContestTable(const Terms& terms, Seed seed, const std::vector<std::string>& names,
                 std::vector<Seat> players, Millis now)
        : Base(terms.game, seed, Seating(Rounds::chairs, names)),
          timers_(terms.timers),
          rounds_to_play_(terms.rounds),
          players_(std::move(players)),
          order_(players_) {
        this->bets_in_turn_ = true;
        for (const Seat seat : players_) {
            this->buy_in(seat);
            scores_[seat] = {0, table_buy_in};
            seating_.sit_in(chair_of(seat), seat);
        }
        go_on();
        start_timer(now);
    }

    [[nodiscard]] bool has_player(Seat seat) const { return scores_.contains(seat); }
    /// Whether that player has a part in the rounds that are left.
    [[nodiscard]] bool is_contender(Seat seat) const {
        return !closed_ && std::ranges::count(order_, seat) > 0;
    }
    [[nodiscard]] std::optional<Seat> awaited() const {
        return to_bet_ ? to_bet_ : rounds_.to_act();
    }
    [[nodiscard]] bool is_due(Millis now) const { return deadline_ && now >= *deadline_; }
    [[nodiscard]] Seat leader() const { return ranked().front(); }

    /// A player's move, or the host's when it `is_due`.
    Status play(const Move& move) {
        const auto before = progress();
        std::vector<SeatEvent> earlier = std::exchange(events_, {});
        if (Status made = make(move); !made) {
            events_ = std::move(earlier);
            return made;
        }
        go_on();
        // Nobody gains any time by another's coming or going.
        if (move.kind == Move::Kind::play || move.kind == Move::Kind::timeout ||
            progress() != before) {
            start_timer(move.time);
        }
        return {};
    }

    /// Everybody has been cut off, and needs time to come back.
    void pause(Millis now) {
        events_.clear();
        grace_ends_ = now + grace_after_restart;
        start_timer(now);
    }

    /// All but its title, and whether it decides.
    [[nodiscard]] TableBoard board() const {
        TableBoard board{.round = closed_ ? std::max(rounds_played_, 1) : rounds_played_ + 1,
                         .rounds = rounds_to_play_,
                         .is_over = closed_};
        const std::vector<Seat> seats = ranked();
        board.won_by_lot = closed_ && scores_.at(seats[0]) == scores_.at(seats[1]);
        for (const Seat seat : seats) {
            const auto ahead = std::ranges::count_if(
                seats, [&](Seat other) { return scores_.at(other) > scores_.at(seat); });
            const int best_place = closed_ && seat != seats.front() ? 2 : 1;
            board.rows.push_back({.name = seating_.name(seat),
                                  .place = std::max(best_place, 1 + static_cast<int>(ahead)),
                                  .chips = scores_.at(seat).chips,
                                  .plays_on = is_contender(seat),
                                  .sits_out = is_contender(seat) && !seating_.is_seated(seat),
                                  .played_off = scores_.at(seat).last_round > rounds_to_play_});
        }
        return board;
    }

private:
    /// Lasting longer ranks those who went broke, and puts a play-off's players above the rest.
    struct Score {
        int last_round = 0;
        Money chips;

        auto operator<=>(const Score&) const = default;
    };

    [[nodiscard]] std::size_t chair_of(Seat seat) const {
        return std::ranges::find(players_, seat) - players_.begin();
    }

    [[nodiscard]] auto progress() const { return std::tuple(rounds_played_, awaited()); }

    /// Those who are level stay in the order of the lot.
    [[nodiscard]] std::vector<Seat> ranked() const {
        std::vector<Seat> seats = players_;
        std::ranges::stable_sort(seats, std::greater(),
                                 [this](Seat seat) { return scores_.at(seat); });
        return seats;
    }

    Status make(const Move& move) {
        if (closed_) {
            return Error{"Your table has played its last round."};
        }
        if (move.kind == Move::Kind::timeout) {
            call_time();
            return {};
        }
        if (move.kind == Move::Kind::sit) {
            return sit(move.seat);
        }
        if (move.kind == Move::Kind::play && !this->awaits(move.seat)) {
            return Error{to_bet_ ? "It is not your turn: " + seating_.name(*to_bet_) + " is to bet."
                                 : "It is not your turn."};
        }
        Status played = this->play_from_seat(move, SeatEvent::Kind::sat_out);
        if (played) {
            missing_.erase(move.seat);
        }
        return played;
    }

    Status sit(Seat seat) {
        if (!is_contender(seat)) {
            return Error{"You are out of this contest, and there is no buying in again."};
        }
        if (seating_.is_seated(seat)) {
            return Error{"You are already at the table."};
        }
        seating_.sit_in(chair_of(seat), seat);
        events_.push_back({SeatEvent::Kind::sat_down, seat});
        return {};
    }

    void call_time() {
        const std::optional<Seat> late = awaited();
        if (!late) {
            closed_ = true;
            return;
        }
        events_.push_back({SeatEvent::Kind::timed_out, *late});
        if (to_bet_) {
            this->unseat(*late, SeatEvent::Kind::passed_over);
        } else {
            missing_.insert(*late);
            rounds_.time_out();
        }
    }

    /// Does all that needs no player.
    void go_on() {
        const auto is_seated = [this](Seat seat) { return seating_.is_seated(seat); };
        to_bet_.reset();
        while (!closed_ && !rounds_.to_act()) {
            if (phase_ == RoundPhase::played) {
                end_round();
            } else if (phase_ == RoundPhase::idle && std::ranges::none_of(order_, is_seated)) {
                return;
            } else if (turn_ == order_.size()) {
                play_round();
            } else if (is_seated(order_[turn_]) && !rounds_.has_stake(order_[turn_])) {
                phase_ = RoundPhase::betting;
                to_bet_ = order_[turn_];
                return;
            } else {
                ++turn_;
            }
        }
    }

    /// One without any bet counts too, or a player could keep the others from the final for ever.
    void play_round() {
        std::vector<Seat> bettors;
        for (const Seat seat : order_) {
            if (rounds_.has_stake(seat)) {
                bettors.push_back(seat);
            } else {
                rounds_.forfeit(seat, round_forfeit);
                events_.push_back({SeatEvent::Kind::forfeited, seat});
            }
        }
        if (!bettors.empty()) {
            rounds_.start(bettors);
        }
        phase_ = RoundPhase::played;
    }

    void end_round() {
        ++rounds_played_;
        for (const Seat seat : order_) {
            scores_[seat] = {rounds_played_, rounds_.chips(seat)};
            if (!rounds_.can_bet(seat)) {
                this->unseat(seat, SeatEvent::Kind::went_broke);
            } else if (missing_.contains(seat)) {
                this->unseat(seat, SeatEvent::Kind::passed_over);
            }
        }
        std::ranges::rotate(order_, order_.begin() + 1);
        const Score best = scores_.at(leader());
        std::erase_if(order_, [&](Seat seat) {
            return !rounds_.can_bet(seat) ||
                   (rounds_played_ >= rounds_to_play_ && scores_.at(seat) != best);
        });
        closed_ = order_.size() < 2 || rounds_played_ == rounds_to_play_ + most_play_off_rounds;
        phase_ = RoundPhase::idle;
        turn_ = 0;
    }

    void start_timer(Millis now) {
        const Millis wait = to_bet_ ? timers_.betting : timers_.acting;
        deadline_ = std::max(now + (awaited() ? wait : longest_idle_table), grace_ends_);
        if (closed_) {
            deadline_.reset();
        }
    }

    /// A round is idle until somebody is asked for a bet.
    enum class RoundPhase { idle, betting, played };

    Timers timers_;
    int rounds_to_play_;
    std::vector<Seat> players_;
    /// The contenders, from whoever bets first in this round.
    std::vector<Seat> order_;
    std::size_t turn_ = 0;
    RoundPhase phase_ = RoundPhase::idle;
    int rounds_played_ = 0;
    std::map<Seat, Score> scores_;
    Millis grace_ends_ = 0;
};

}  // namespace arcade::hosted
