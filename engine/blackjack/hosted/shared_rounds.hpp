#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/casino_round.hpp"
#include "engine/blackjack/seat_view.hpp"
#include "engine/blackjack/table.hpp"
#include "engine/hosted/table_game.hpp"

namespace arcade::blackjack {

/// The casino table for several players, with one shoe and one dealer.
class SharedRounds {
public:
    using Options = Rules;
    using Play = CasinoMove;
    static constexpr std::string_view kind = game_kind;
    static constexpr int chairs = 5;

    SharedRounds(const Rules& rules, Seed seed) : dealer_(rules, seed) {}

    /// For tests. See CasinoDealer::stack.
    void stack(std::span<const Card> cards) { dealer_.stack(cards); }

    [[nodiscard]] const Rules& rules() const { return dealer_.rules(); }
    [[nodiscard]] const CasinoDealer& dealer() const { return dealer_; }
    /// Of a seat that has sat down.
    [[nodiscard]] const CasinoPlayer& player(Seat seat) const { return players_.at(seat); }
    /// Anybody's, even a watcher's.
    [[nodiscard]] SeatView view(Seat seat) const { return {dealer_, lookup_player(seat)}; }

    /// On a round that is still to be dealt. Until then it stays among the player's chips.
    [[nodiscard]] std::optional<Money> next_bet(Seat seat) const;
    /// The seats of the round in play, or else of the last, in the order of the deal.
    [[nodiscard]] const std::vector<Seat>& dealt_in() const { return dealt_in_; }
    /// The seat's index among those.
    [[nodiscard]] std::optional<int> place_of(Seat seat) const;
    /// Of that round.
    [[nodiscard]] std::span<const TableEvent> events() const { return events_; }
    [[nodiscard]] std::int64_t rounds_dealt() const { return rounds_dealt_; }

    void buy_in(Seat seat);
    void forfeit(Seat seat, Money amount);
    Status play(Seat seat, const CasinoMove& move);
    void start(std::span<const Seat> seats);
    /// Declines insurance, or stands on all of the player's hands.
    void time_out();
    [[nodiscard]] std::optional<Seat> to_act() const;
    [[nodiscard]] bool has_stake(Seat seat) const;
    [[nodiscard]] Money chips(Seat seat) const { return player(seat).chips(); }
    [[nodiscard]] bool can_bet(Seat seat) const;
    [[nodiscard]] std::int64_t rounds_settled() const { return rounds_dealt_ - (to_act() ? 1 : 0); }
    /// Its sums are the solo table's, and those that `ranked_score` reads.
    [[nodiscard]] Summary summary(Seat seat) const;

    [[nodiscard]] static Fields encode(const Rules& rules) { return encode_rules(rules); }
    [[nodiscard]] static std::string encode(const CasinoMove& move) { return to_word(move); }
    [[nodiscard]] static Result<Rules> decode_options(const Fields& fields);
    [[nodiscard]] static Result<CasinoMove> decode_play(std::string_view word) {
        return parse_casino_move(word);
    }

private:
    [[nodiscard]] CasinoPlayer lookup_player(Seat seat) const;
    [[nodiscard]] std::vector<CasinoPlayer*> players_in_round();
    Status place_bet(Seat seat, const CasinoMove& move);
    void decide(Seat seat, const CasinoMove& move);

    CasinoDealer dealer_;
    std::map<Seat, CasinoPlayer> players_;
    /// The decisions that were graded, and made without the answer showing.
    std::map<Seat, Score> unassisted_;
    std::map<Seat, CasinoMove> next_bets_;
    std::vector<Seat> dealt_in_;
    std::vector<TableEvent> events_;
    std::int64_t rounds_dealt_ = 0;
};

using AnyTable = hosted::AnyTable<SharedRounds>;
using SharedTable = hosted::SharedTable<SharedRounds>;
using TableGame = hosted::TableGame<SharedRounds>;

/// Follows a table's events, so that each is animated or told once.
class EventCursor {
public:
    /// Past all that has happened.
    explicit EventCursor(const SharedRounds& rounds) { take(rounds); }

    /// Those of the latest round that have not been taken yet.
    std::span<const TableEvent> take(const SharedRounds& rounds);

private:
    std::int64_t round_ = 0;
    std::size_t taken_ = 0;
};

/// A player's decisions without help, from the sums of their shared tables.
[[nodiscard]] Score ranked_score(const Tallies& sums);

/// For the history of that player: "Chips $1,020 after 3 rounds".
[[nodiscard]] std::string headline(const AnyTable& table, const std::string& player);

}  // namespace arcade::blackjack
