#pragma once

#include <array>
#include <string>

#include "engine/core/money.hpp"
#include "engine/core/record.hpp"
#include "engine/dice/call.hpp"

namespace arcade::dice {

/// A bet on a call. A bet of nothing cashes out.
struct Move {
    Money bet;
    Call call = Call::sevens;

    [[nodiscard]] static Move cash_out() { return {}; }

    bool operator==(const Move&) const = default;
};

struct Round {
    Move wager;
    Roll roll;
    Money winnings;
    Money pool_after;

    bool operator==(const Round&) const = default;
};

/// One player's pool, alone or at a shared table, and what their bets have done to it.
class Purse {
public:
    void buy_in(Money amount);
    /// The pool covers the bet.
    Round settle(Move wager, Roll roll);

    [[nodiscard]] Money pool() const { return pool_; }
    [[nodiscard]] Money best_pool() const { return best_pool_; }

    [[nodiscard]] std::string headline(bool cashed_out) const;
    /// Its sums are its Takings and "rolls"; its peak is the best pool.
    [[nodiscard]] Summary summary() const;

private:
    Money pool_;
    Money bought_;
    Money best_pool_;
    Results results_;
    /// The bets on each call, added up.
    std::array<Money, all_calls.size()> stakes_{};
};

}  // namespace arcade::dice
