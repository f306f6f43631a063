#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/blackjack/casino_move.hpp"
#include "engine/core/record.hpp"

// The casino table's statistics. A Ledger gathers them during a sitting and writes them to
// Summary::sums, the store adds up all sittings, and read_report reads the totals back.
//
//   rounds, blackjacks   counts
//   staked, won          cents: opening bets, and the net gain
//   expected             cents: what best play gains on average from those bets and shoes
//   decisions            how many choices the coach judged
//   erred/HABIT          how often that mistake was made
//   cost/HABIT           cents: the expectation that it gave away
//
// HABIT is "insured", "uninsured", "other", or SHAPE/TOTAL/UP/PLAYED/BEST, as in
// "hard/16/10/stand/hit" and "pair/8/1/hit/split". The fields are those of Situation.

namespace arcade::blackjack {

/// A cell of a strategy chart.
struct Situation {
    enum class Shape { hard, soft, pair };

    Shape shape = Shape::hard;
    /// The best total or, for a pair, one card's value from 1 to 10.
    int total = 0;
    /// The value of the dealer's card, from 1 to 10.
    int up = 0;

    auto operator<=>(const Situation&) const = default;
};

/// A pair that may not be split counts as its total.
[[nodiscard]] Situation situation_of(const Hand& hand, Card up, bool may_split);

/// "hard 16 v 10", "soft 18 v A", "8,8 v 6".
[[nodiscard]] std::string to_string(const Situation& situation);

struct Mistakes {
    std::int64_t times = 0;
    Money cost;

    bool operator==(const Mistakes&) const = default;
};

/// One wrong action in one situation.
struct Habit {
    Situation situation;
    Action played = Action::hit;
    Action best = Action::hit;
    Mistakes mistakes;

    bool operator==(const Habit&) const = default;
};

struct Report {
    std::int64_t rounds = 0;
    std::int64_t blackjacks = 0;
    std::int64_t decisions = 0;
    Money staked;
    Money won;
    Money expected;
    /// Of every kind.
    Mistakes mistakes;
    /// Insurance taken when it was a bad bet, and declined when it was a good one.
    Mistakes insured;
    Mistakes uninsured;
    /// The costliest first.
    std::vector<Habit> habits;

    [[nodiscard]] std::int64_t best_plays() const { return decisions - mistakes.times; }
    /// The part of the winnings that neither the odds nor the mistakes explain.
    [[nodiscard]] Money luck() const { return won - expected + mistakes.cost; }
};

/// Keys that it does not know are passed over.
[[nodiscard]] Report read_report(const Tallies& sums);

class Ledger {
public:
    void add_bet(Money bet, const std::optional<Note>& note);
    /// An action or an answer to insurance, which has a note.
    void add_decision(const CasinoMove& move, const Situation& situation, Money bet);
    void add_result(Money won, bool blackjack);

    [[nodiscard]] const Results& results() const { return results_; }
    [[nodiscard]] std::int64_t rounds() const { return results_.total(); }
    [[nodiscard]] std::int64_t decisions() const { return decisions_; }
    [[nodiscard]] std::int64_t best_plays() const { return decisions_ - mistakes_; }
    [[nodiscard]] Tallies sums() const;

private:
    /// Fractions of a cent are kept until the sums are written, or small bets would cost nothing.
    struct Cost {
        std::int64_t times = 0;
        double cents = 0;
    };

    /// So that a move costs the same to save in a sitting of any length, only the costliest habits
    /// are told apart. The rest are added to `other_`.
    static constexpr std::size_t most_habits = 32;

    Cost& cost_of(const Habit& habit);

    Results results_;
    std::int64_t blackjacks_ = 0;
    std::int64_t decisions_ = 0;
    Money staked_;
    Money won_;
    double expected_cents_ = 0;
    std::int64_t mistakes_ = 0;
    Cost insured_;
    Cost uninsured_;
    Cost other_;
    std::vector<std::pair<Habit, Cost>> habits_;
};

/// A value for each unit bet, as a note keeps it.
[[nodiscard]] int in_millionths(double value);

/// A note's millionths of the bet, to the nearest cent.
[[nodiscard]] Money share_of(Money bet, int millionths);

}  // namespace arcade::blackjack
