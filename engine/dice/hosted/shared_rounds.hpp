#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "engine/dice/game.hpp"
#include "engine/dice/purse.hpp"
#include "engine/hosted/table_game.hpp"

namespace arcade::dice {

/// Over/Under 7 for several players, who all bet on one roll.
class SharedRounds {
public:
    struct Options {};
    using Play = Move;
    static constexpr std::string_view kind = Game::kind;
    static constexpr int chairs = 8;

    SharedRounds(Options /*options*/, Seed seed) : random_(seed) {}

    /// A bet stays in the pool until the dice are thrown.
    [[nodiscard]] const Purse& purse(Seat seat) const { return purses_.at(seat); }
    /// On the next roll.
    [[nodiscard]] const std::map<Seat, Move>& bets() const { return bets_; }
    /// What the last roll did to each of its bets.
    [[nodiscard]] const std::map<Seat, Round>& last_round() const { return last_round_; }
    /// The latest few, the newest last.
    [[nodiscard]] const std::deque<Roll>& rolls() const { return rolls_; }

    void buy_in(Seat seat);
    void forfeit(Seat seat, Money amount);
    Status play(Seat seat, Move bet);
    void start(std::span<const Seat> seats);
    /// A round has no decisions after the bet.
    static void time_out() {}
    [[nodiscard]] static std::optional<Seat> to_act() { return std::nullopt; }
    [[nodiscard]] bool has_stake(Seat seat) const { return bets_.contains(seat); }
    [[nodiscard]] Money chips(Seat seat) const { return purse(seat).pool(); }
    [[nodiscard]] bool can_bet(Seat seat) const { return purse(seat).pool() > Money{}; }
    [[nodiscard]] std::int64_t rounds_settled() const { return rounds_settled_; }
    [[nodiscard]] Summary summary(Seat seat) const { return purse(seat).summary(); }

    [[nodiscard]] static Fields encode(Options /*options*/) { return {}; }
    [[nodiscard]] static std::string encode(Move bet) { return Game::encode(bet); }
    [[nodiscard]] static Result<Options> decode_options(const Fields& /*fields*/) {
        return Options{};
    }
    [[nodiscard]] static Result<Move> decode_play(std::string_view word) {
        return Game::decode_move(word);
    }

private:
    Random random_;
    std::map<Seat, Purse> purses_;
    std::map<Seat, Move> bets_;
    std::map<Seat, Round> last_round_;
    std::deque<Roll> rolls_;
    std::int64_t rounds_settled_ = 0;
};

using AnyTable = hosted::AnyTable<SharedRounds>;
using SharedTable = hosted::SharedTable<SharedRounds>;
using TableGame = hosted::TableGame<SharedRounds>;

/// "bo bets $10 on High."
[[nodiscard]] std::string describe_bet(const std::string& name, Move bet);
/// "The dice show 3 + 4 = 7."
[[nodiscard]] std::string describe_roll(Roll roll);
/// For the history of that player: "Pool $1,020 after 3 rolls".
[[nodiscard]] std::string headline(const AnyTable& table, const std::string& player);

}  // namespace arcade::dice
