#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/hosted/contest_table.hpp"
#include "engine/hosted/hub.hpp"

namespace arcade::hosted {

/// A contest from its first entry to its winner: its tables, and the final of their leaders. A seat
/// is an entrant's throughout, at whichever table they play.
template <TableRounds Rounds>
class Contest {
public:
    using Table = ContestTable<Rounds>;
    using Move = typename Table::Move;
    using Phase = ContestBoard::Phase;

    Contest(const typename Table::Terms& terms, Seed seed) : terms_(terms), seed_(seed) {}

    /// Those who are seated in it have entered.
    [[nodiscard]] const Seating& entries() const { return entries_; }
    [[nodiscard]] const std::vector<Table>& tables() const { return tables_; }

    [[nodiscard]] Phase phase() const {
        if (tables_.empty()) {
            return entries_.is_closed() ? Phase::called_off : Phase::entry;
        }
        if (final_begins_) {
            return Phase::before_final;
        }
        return std::ranges::all_of(tables_, &Table::is_closed) ? Phase::over : Phase::play;
    }

    /// Once it has begun.
    [[nodiscard]] std::optional<int> final_table() const {
        return std::ssize(tables_) > heats_ ? std::optional(heats_) : std::nullopt;
    }

    /// The last at which that seat has a place, if there is one.
    [[nodiscard]] std::optional<int> table_of(Seat seat) const {
        for (int index = static_cast<int>(tables_.size()) - 1; index >= 0; --index) {
            if (tables_[index].has_player(seat)) {
                return index;
            }
        }
        return std::nullopt;
    }

    /// Whether that seat can still win.
    [[nodiscard]] bool is_contender(Seat seat) const {
        const std::optional<int> index = table_of(seat);
        if (!index) {
            return entries_.is_seated(seat);
        }
        const Table& table = tables_[*index];
        return table.is_closed() ? phase() != Phase::over && table.leader() == seat
                                 : table.is_contender(seat);
    }

    /// Whether the move, if it came next, would be played at that table.
    [[nodiscard]] bool concerns(const Move& move, int table) const {
        return move.seat == host_seat
                   ? move.kind == Move::Kind::pause || tables_[table].is_due(move.time)
                   : table_of(move.seat) == table;
    }

    Status play(const Move& move) {
        if (phase() >= Phase::over) {
            return Error{"The contest is over."};
        }
        const bool is_hosts = move.kind == Move::Kind::timeout || move.kind == Move::Kind::pause;
        if (is_hosts != (move.seat == host_seat)) {
            return Error{"That move is another player's to make."};
        }
        Status played = is_hosts ? play_for_host(move) : play_for_guest(move);
        if (played && heats_ > 1 && !final_table() && !final_begins_ &&
            std::ranges::all_of(tables_, &Table::is_closed)) {
            // Long enough to see the last round, and who has gone through.
            final_begins_ = move.time + terms_.timers.betting / 2;
        }
        return played;
    }

    [[nodiscard]] RoomState room_state() const {
        RoomState state{.players = entries_.names(),
                        .deadline = final_begins_,
                        .free_seats = phase() == Phase::entry ? entries_.free_chairs() : 0,
                        .finished = phase() >= Phase::over};
        for (const Table& table : tables_) {
            if (table.deadline() && (!state.deadline || table.deadline() < state.deadline)) {
                state.deadline = table.deadline();
                state.to_move = table.awaited();
            }
        }
        return state;
    }

    /// A finalist's has both of their tables.
    [[nodiscard]] std::vector<Summary> summaries() const {
        std::vector<Summary> all;
        const bool is_over = phase() == Phase::over;
        for (int index = 0; index < std::ssize(entries_.names()); ++index) {
            const Seat seat{index};
            all.push_back(
                {.category = table_category(), .finished = is_over || !entries_.is_seated(seat)});
            for (const Table& table : tables_) {
                if (table.has_player(seat)) {
                    add_sitting(all.back(), table.rounds().summary(seat));
                }
            }
        }
        return all;
    }

    [[nodiscard]] ContestBoard board() const {
        ContestBoard board{phase(), terms_.rounds, Rounds::chairs, terms_.timers};
        for (const Seat seat : entrants()) {
            board.entrants.push_back(entries_.name(seat));
        }
        for (int index = 0; index < std::ssize(tables_); ++index) {
            TableBoard& table = board.tables.emplace_back(tables_[index].board());
            table.decides = heats_ == 1 || index == heats_;
            if (heats_ > 1) {
                table.title = table.decides ? "Final" : "Table " + std::to_string(index + 1);
            }
        }
        return board;
    }

private:
    [[nodiscard]] std::vector<Seat> entrants() const {
        std::vector<Seat> seats = entries_.seated();
        std::ranges::sort(seats);
        return seats;
    }

    Status play_for_guest(const Move& move) {
        if (tables_.empty()) {
            return play_before_start(move);
        }
        const std::optional<int> index = table_of(move.seat);
        if (!index || move.kind == Move::Kind::start) {
            return Error{"The contest has already started."};
        }
        return tables_[*index].play(move);
    }

    Status play_before_start(const Move& move) {
        if (move.kind == Move::Kind::sit) {
            if (entries_.free_chairs() == 0) {
                return Error{"The contest is full: it is for " +
                             std::to_string(most_entrants(Rounds::chairs)) + " players at most."};
            }
            return entries_.sit(move.seat, move.name);
        }
        if (!entries_.is_seated(move.seat)) {
            return Error{"You have not joined this contest."};
        }
        if (move.kind == Move::Kind::leave) {
            entries_.leave(move.seat);
            return {};
        }
        return move.kind == Move::Kind::start ? start(move.time)
                                              : Error{"The contest has not started."};
    }

    Status start(Millis now) {
        const std::vector<Seat> seats = drawn(entrants());
        if (seats.size() < 2) {
            return Error{"A contest needs two players. Others can join it from the lobby."};
        }
        heats_ = tables_for(static_cast<int>(seats.size()), Rounds::chairs);
        for (int heat = 0; heat < heats_; ++heat) {
            std::vector<Seat> players;
            for (int index = heat; index < std::ssize(seats); index += heats_) {
                players.push_back(seats[index]);
            }
            add_table(std::move(players), now);
        }
        return {};
    }

    Status play_for_host(const Move& move) {
        const std::optional<Millis> deadline = room_state().deadline;
        if (!deadline || (move.kind == Move::Kind::timeout && move.time < *deadline)) {
            return Error{"Nobody has run out of time."};
        }
        if (move.kind == Move::Kind::pause) {
            pause(move.time);
        } else if (final_begins_) {
            begin_final(move.time);
        } else {
            for (Table& table : tables_) {
                if (table.is_due(move.time)) {
                    static_cast<void>(table.play(move));
                }
            }
        }
        return {};
    }

    void pause(Millis now) {
        if (final_begins_) {
            begin_final(now);
        }
        for (Table& table : tables_) {
            table.pause(now);
        }
    }

    /// All begin it seated, since one who sat out the end of their table has had no way back.
    void begin_final(Millis now) {
        std::vector<Seat> leaders;
        leaders.reserve(tables_.size());
        for (const Table& table : tables_) {
            leaders.push_back(table.leader());
        }
        final_begins_.reset();
        add_table(drawn(std::move(leaders)), now);
    }

    [[nodiscard]] std::vector<Seat> drawn(std::vector<Seat> seats) const {
        Random(derive(derive(seed_, 0), tables_.size())).shuffle(std::span(seats));
        return seats;
    }

    void add_table(std::vector<Seat> players, Millis now) {
        tables_.emplace_back(terms_, derive(seed_, tables_.size() + 1), entries_.names(),
                             std::move(players), now);
    }

    typename Table::Terms terms_;
    Seed seed_;
    Seating entries_{most_entrants(Rounds::chairs)};
    std::vector<Table> tables_;
    /// How many tables it began with.
    int heats_ = 0;
    std::optional<Millis> final_begins_;
};

}  // namespace arcade::hosted
