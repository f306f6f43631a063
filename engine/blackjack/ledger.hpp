#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/blackjack/casino_move.hpp"
#include "engine/blackjack/situation.hpp"
#include "engine/core/record.hpp"

// The casino table's statistics. A Ledger gathers them during a sitting and writes them to
// Summary::sums, the store adds up all sittings, and read_report reads the totals back.
//
//   rounds, blackjacks          counts
//   staked, won                 cents: all stakes, and the net gain
//   expected                    cents: what perfect play gains on average from those bets and shoes
//   decisions                   how many choices were measured against perfect play
//   erred/NAME, cost/NAME       how often they fell short of it, and the cents that gave away
//   judged/M, right/M           decisions graded by the method M, or bets by the "ramp"
//   habit/NAME, habit-cost/NAME errors that the chart calls errors too
//
// NAME is "insured", "other", or SHAPE/TOTAL/UP/PLAYED/BEST, as in "hard/16/10/stand/hit" and
// "pair/8/1/hit/split". Under erred/, only moves without a grade are told apart.

namespace arcade::blackjack {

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

struct Score {
    std::int64_t judged = 0;
    std::int64_t right = 0;

    bool operator==(const Score&) const = default;
};

struct Report {
    std::int64_t rounds = 0;
    std::int64_t blackjacks = 0;
    std::int64_t decisions = 0;
    Money staked;
    Money won;
    Money expected;
    /// Against perfect play.
    Mistakes mistakes;
    /// In the order of all_methods.
    std::array<Score, all_methods.size()> by_method;
    Score bets;
    /// Insurance taken when it was a bad bet.
    Mistakes insured;
    std::vector<Habit> habits;
    /// From moves without a grade. The chart may well have played them the same way.
    std::vector<Habit> ungraded_habits;

    [[nodiscard]] Score score(Method method) const { return by_method[static_cast<int>(method)]; }
    [[nodiscard]] std::int64_t best_plays() const { return decisions - mistakes.times; }
    /// The part of the winnings that neither the odds nor the mistakes explain.
    [[nodiscard]] Money luck() const { return won - expected + mistakes.cost; }
};

/// Keys that it does not know are passed over. Habits come costliest first.
[[nodiscard]] Report read_report(const Tallies& sums);

/// Adds up habits that are alike, and puts the costliest first.
[[nodiscard]] std::vector<Habit> combined(std::vector<Habit> habits);

/// Errors by kind. So that a move costs the same to save in a sitting of any length, only the
/// costliest habits are told apart.
class ErrorCounts {
public:
    void add(const CasinoMove& move, const Situation& situation, Action best, double cents);
    void add_other(double cents) { other_ = {other_.times + 1, other_.cents + cents}; }

    void write(Tallies& sums, std::string_view times_prefix, std::string_view cost_prefix) const;

private:
    /// Fractions of a cent are kept until the sums are written, or small bets would cost nothing.
    struct Cost {
        std::int64_t times = 0;
        double cents = 0;
    };

    static constexpr std::size_t most_habits = 32;

    Cost& cost_of(const Habit& habit);

    Cost insured_;
    Cost other_;
    std::vector<std::pair<Habit, Cost>> habits_;
};

class Ledger {
public:
    /// Before it is played. The situation matters only for an action.
    void add_move(const CasinoMove& move, const Situation& situation, Money bet);
    void add_stake(Money stake) { staked_ += stake; }
    void add_result(Money won, bool blackjack);

    [[nodiscard]] const Results& results() const { return results_; }
    [[nodiscard]] std::int64_t rounds() const { return results_.total(); }
    [[nodiscard]] bool assisted() const { return assisted_; }
    [[nodiscard]] Money won() const { return won_; }
    /// Of all decisions: each by the method of its time, or without a grade by perfect play.
    [[nodiscard]] Score accuracy() const { return accuracy_; }
    [[nodiscard]] bool has_errors() const {
        return accuracy_.right < accuracy_.judged || bets_.right < bets_.judged;
    }
    [[nodiscard]] Score score(Method method) const { return by_method_[static_cast<int>(method)]; }
    [[nodiscard]] Tallies sums() const;

private:
    void add_decision(const CasinoMove& move, const Situation& situation, Money bet);

    Results results_;
    std::int64_t blackjacks_ = 0;
    Score accuracy_;
    bool assisted_ = false;
    Money staked_;
    Money won_;
    double expected_cents_ = 0;
    std::array<Score, all_methods.size()> by_method_;
    Score bets_;
    ErrorCounts imperfect_;
    ErrorCounts habits_;
};

/// A value for each unit bet, as a note keeps it.
[[nodiscard]] int in_millionths(double value);

/// A note's millionths of the bet, to the nearest cent.
[[nodiscard]] Money share_of(Money bet, std::int64_t millionths);

}  // namespace arcade::blackjack
