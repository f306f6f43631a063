#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/board.hpp"
#include "engine/hosted/hub.hpp"
#include "engine/hosted/match_clock.hpp"
#include "engine/hosted/room.hpp"
#include "engine/hosted/terms.hpp"

namespace arcade::connect {

struct MatchOptions {
    hosted::Pairing pairing;
    Shape shape;
};

struct MatchMove {
    enum class Kind {
        drop,
        resign,
        /// Offers one, or accepts the opponent's offer.
        draw,
        timeout,
        /// By a player, or by the host when a first move has not come.
        abort,
        /// Of the win, from an opponent who has gone.
        claim,
        pause,
        resume,
        /// The host ends it, because a player is banned or its tournament no longer counts it.
        cancel,
        /// The second player takes the first disc over.
        swap,
    };

    Seat seat{};
    Kind kind = Kind::drop;
    Column column;
    hosted::Millis time = 0;

    bool operator==(const MatchMove&) const = default;
};

struct MatchResult {
    enum class Cause { board, resignation, time, agreement, absence, abort, no_first_move, ban };

    Cause cause = Cause::board;
    std::optional<Side> winner;

    /// Then it counts for nothing.
    [[nodiscard]] bool aborted() const { return cause >= Cause::abort; }

    bool operator==(const MatchResult&) const = default;
};

/// A game between two guests of a hosted arcade. The opener is O, and has the first seat unless
/// the other has swapped. Clocks and summaries go by seat.
class Match {
public:
    using Options = MatchOptions;
    using Move = MatchMove;
    static constexpr std::string_view kind = "connect4";

    Match(const Options& options, Seed seed);

    [[nodiscard]] const hosted::Terms& terms() const { return pairing_.terms; }
    /// Then whoever calls it off forfeits it, and there is no rematch.
    [[nodiscard]] bool is_in_tournament() const { return !pairing_.tournament.empty(); }
    [[nodiscard]] Seat seat_of(Side side) const {
        return Seat{static_cast<int>(swapped_ ? other(side) : side)};
    }
    /// Nothing for a watcher's seat, or the host's.
    [[nodiscard]] std::optional<Side> side_at(Seat seat) const;
    [[nodiscard]] const std::string& name(Side side) const {
        return pairing_.players[static_cast<int>(seat_of(side))];
    }
    /// The opener first, after any swap.
    [[nodiscard]] std::array<std::string, 2> players() const {
        return {name(Side::o), name(Side::x)};
    }
    [[nodiscard]] std::optional<std::string> winner_name() const;
    [[nodiscard]] bool swapped() const { return swapped_; }
    /// Whether the player who is to move may take the first disc over instead.
    [[nodiscard]] bool can_swap() const;
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const std::optional<MatchResult>& result() const { return result_; }
    /// It stands until the opponent's next drop.
    [[nodiscard]] std::optional<Side> draw_offered_by() const { return draw_offered_by_; }
    [[nodiscard]] std::optional<hosted::Millis> time_left(Side side, hosted::Millis now) const {
        return clock_.time_left(static_cast<int>(seat_of(side)), now);
    }

    [[nodiscard]] const hosted::MatchClock& clock() const { return clock_; }
    [[nodiscard]] bool on_clock() const {
        return terms().time.kind == hosted::TimeControl::Kind::clock;
    }
    [[nodiscard]] bool can_abort() const { return !result_ && !clock_.both_have_moved(); }
    /// When that side can claim the win from an opponent who left at `gone_since`, if it can.
    [[nodiscard]] std::optional<hosted::Millis> claim_time(Side side,
                                                           hosted::Millis gone_since) const;

    /// The move that a player's request stands for now: until both have moved, resigning aborts.
    /// `play` does not ask this, since release 2 saved such moves with other results.
    [[nodiscard]] Result<Move> interpret(Move request) const;
    Status play(const Move& move);

    /// The host's moves: when the deadline has come, and on an interruption.
    [[nodiscard]] Move timeout(hosted::Millis now) const;
    [[nodiscard]] std::optional<Move> answer(hosted::Interruption interruption,
                                             hosted::Millis now) const;
    [[nodiscard]] hosted::RoomState room_state() const;
    [[nodiscard]] std::vector<Summary> summaries() const;

    [[nodiscard]] static Fields encode(const Options& options);
    [[nodiscard]] static std::string encode(const Move& move);
    [[nodiscard]] static Result<Options> decode_options(const Fields& fields);
    [[nodiscard]] static Result<Move> decode_move(std::string_view word);

private:
    Status play_for_host(const Move& move);
    Status play_for(Side side, const Move& move);
    Status drop(Side side, const Move& move);
    Status swap_sides(Side side, hosted::Millis time);
    Status offer_or_accept_draw(Side side, hosted::Millis time);
    void finish(MatchResult result, hosted::Millis time);

    hosted::Pairing pairing_;
    Board board_;
    hosted::MatchClock clock_;
    bool swapped_ = false;
    std::optional<Side> draw_offered_by_;
    std::optional<MatchResult> result_;
};

}  // namespace arcade::connect
