#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/hosted/contest.hpp"
#include "engine/hosted/room.hpp"
#include "engine/hosted/shared_table.hpp"

namespace arcade::hosted {

/// The hosted game of a table's room: one table that is open to all, or a contest.
template <TableRounds Rounds>
class TableGame {
    using Open = SharedTable<Rounds>;

public:
    struct Options {
        typename Rounds::Options game;
        Timers timers;
        /// 0 for an open table.
        int contest_rounds = 0;
    };
    using GameRounds = Rounds;
    using Move = typename Open::Move;
    static constexpr std::string_view kind = Rounds::kind;

    TableGame(const Options& options, Seed seed) : open_({options.game, options.timers}, seed) {
        if (options.contest_rounds > 0) {
            contest_.emplace(typename ContestTable<Rounds>::Terms{options.game, options.timers,
                                                                  options.contest_rounds},
                             seed);
        }
    }

    [[nodiscard]] const std::optional<Contest<Rounds>>& contest() const { return contest_; }
    /// It knows the seat of every guest who has played here.
    [[nodiscard]] const Seating& seating() const {
        return contest_ ? contest_->entries() : open_.seating();
    }
    /// One of a contest's. Until it has any, and in any other room, the open one.
    [[nodiscard]] const AnyTable<Rounds>& table(int index) const {
        if (contest_ && !contest_->tables().empty()) {
            return contest_->tables().at(index);
        }
        return open_;
    }

    /// Whether that seat may sit down now, as far as the limits go. They are no rule of the game,
    /// so that a record's replay does not depend on them.
    [[nodiscard]] Status check_sitting(Seat seat, Millis now) const {
        const auto times = sittings_.find(seat);
        if (times != sittings_.end() && times->second.size() == limits::sittings_a_minute &&
            now < times->second.front() + minute) {
            return Error{"You have sat down here " + std::to_string(limits::sittings_a_minute) +
                         " times in a minute. Wait a little."};
        }
        if (contest_ && moves_ >= limits::moves_in_a_game) {
            return Error{"This contest has had too much coming and going, and seats nobody more."};
        }
        return {};
    }

    Status play(const Move& move) {
        Status played = contest_ ? contest_->play(move) : open_.play(move);
        moves_ += played ? 1 : 0;
        if (played && move.kind == Move::Kind::sit) {
            std::vector<Millis>& times = sittings_[move.seat];
            times.push_back(move.time);
            if (times.size() > limits::sittings_a_minute) {
                times.erase(times.begin());
            }
        }
        return played;
    }

    [[nodiscard]] static Move timeout(Millis now) { return Open::timeout(now); }
    /// A banned player is passed over like any other who has gone.
    [[nodiscard]] std::optional<Move> answer(Interruption interruption, Millis now) const {
        if (interruption == Interruption::restart && room_state().deadline) {
            return Move{.seat = host_seat, .kind = Move::Kind::pause, .time = now};
        }
        return std::nullopt;
    }

    [[nodiscard]] RoomState room_state() const {
        return contest_ ? contest_->room_state() : open_.room_state();
    }
    [[nodiscard]] std::vector<Summary> summaries() const {
        return contest_ ? contest_->summaries() : open_.summaries();
    }

    [[nodiscard]] static Fields encode(const Options& options) {
        return overlaid(Open::encode(typename Open::Options{options.game, options.timers}),
                        encode_contest_rounds(options.contest_rounds));
    }
    [[nodiscard]] static std::string encode(const Move& move) { return Open::encode(move); }
    [[nodiscard]] static Result<Options> decode_options(Fields fields) {
        const Result<int> rounds = take_contest_rounds(fields);
        if (!rounds) {
            return rounds.error();
        }
        return Open::decode_options(std::move(fields)).map([&](const typename Open::Options& open) {
            return Options{open.game, open.timers, *rounds};
        });
    }
    [[nodiscard]] static Result<Move> decode_move(std::string_view word) {
        return Open::decode_move(word);
    }

private:
    Open open_;
    std::optional<Contest<Rounds>> contest_;
    /// When each seat last sat down, the latest few times.
    std::map<Seat, std::vector<Millis>> sittings_;
    std::size_t moves_ = 0;
};

/// That of any kind of table.
template <class Table>
using GameOf = TableGame<typename Table::GameRounds>;

}  // namespace arcade::hosted
