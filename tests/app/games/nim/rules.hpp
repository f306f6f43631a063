#pragma once

#include <algorithm>
#include <string>

#include "engine/core/text.hpp"
#include "engine/hosted/room.hpp"
#include "engine/hosted/terms.hpp"

// Two players take one or two sticks in turn, and whoever takes the last one wins.

namespace arcade::nim {

struct Pile {
    int sticks = 7;
    /// Who is to move or, once no stick is left, has lost.
    int turn = 0;

    Status take(int player, int count) {
        if (player != turn) {
            return Error{"It is not your turn."};
        }
        if (count < 1 || count > std::min(2, sticks)) {
            return Error{"There are not so many to take."};
        }
        sticks -= count;
        turn = 1 - turn;
        return {};
    }

    [[nodiscard]] Summary summary(int player) const {
        Summary summary{.finished = sticks == 0};
        (player == turn ? summary.results.losses : summary.results.wins) = summary.finished ? 1 : 0;
        return summary;
    }

    [[nodiscard]] std::string headline() const { return counted(sticks, "stick") + " left"; }
};

/// A SoloGame, against a computer that always takes one.
struct Game {
    struct Options {};
    using Move = int;
    static constexpr std::string_view kind = "nim";

    Game(Options /*options*/, Seed /*seed*/) {}

    Status play(Move count) {
        const Status taken = pile.take(0, count);
        return taken && pile.sticks > 0 ? pile.take(1, 1) : taken;
    }

    [[nodiscard]] std::string headline() const { return pile.headline(); }
    [[nodiscard]] Summary summary() const { return pile.summary(0); }

    static Fields encode(Options /*options*/) { return {}; }
    static std::string encode(Move count) { return std::to_string(count); }
    static Result<Options> decode_options(const Fields& /*fields*/) { return Options{}; }
    static Result<Move> decode_move(std::string_view word) {
        return parse_integer(word).value_or(0);
    }

    Pile pile;
};

/// A HostedGame. When the host calls time, one stick is taken for whoever is to move.
struct Match {
    using Options = hosted::Pairing;
    struct Move {
        Seat seat{};
        int count = 0;
        hosted::Millis time = 0;
    };
    static constexpr std::string_view kind = Game::kind;

    Match(Options options, Seed /*seed*/) : pairing(std::move(options)) {}

    Status play(const Move& move) {
        const bool for_mover = move.seat == hosted::host_seat;
        return pile.take(for_mover ? pile.turn : static_cast<int>(move.seat), move.count);
    }

    static Move timeout(hosted::Millis now) { return {hosted::host_seat, 1, now}; }

    [[nodiscard]] hosted::RoomState room_state() const {
        return {.players = {pairing.players.begin(), pairing.players.end()},
                .to_move = pile.sticks > 0 ? std::optional(Seat{pile.turn}) : std::nullopt,
                .finished = pile.sticks == 0};
    }

    [[nodiscard]] std::vector<Summary> summaries() const {
        std::vector seats{pile.summary(0), pile.summary(1)};
        for (Summary& seat : seats) {
            seat.category = pairing.category();
        }
        return seats;
    }

    static Fields encode(const Options& options) { return options.encode(); }
    static std::string encode(const Move& move) {
        return std::to_string(move.count) + std::to_string(static_cast<int>(move.seat));
    }
    static Result<Options> decode_options(const Fields& fields) {
        return Options::decode(std::string(kind), fields);
    }
    static Result<Move> decode_move(std::string_view word) {
        const std::optional<int> seat = word.empty() ? std::nullopt : parse_integer(word.substr(1));
        return seat ? Result(Move{Seat{*seat}, word.front() - '0'}) : Error{"That is not a move."};
    }

    Options pairing;
    Pile pile;
};

}  // namespace arcade::nim
