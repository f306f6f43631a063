#include "engine/blackjack/ledger.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::array<std::string_view, 3> shape_names = {"hard", "soft", "pair"};

double cents_of(Money bet, std::int64_t millionths) {
    return static_cast<double>(bet.cents()) * static_cast<double>(millionths) / Note::whole_bet;
}

void add_to(Score& score, bool right) {
    score = {score.judged + 1, score.right + (right ? 1 : 0)};
}

void add_grade(Score& score, const Grade& grade) {
    add_to(score, grade.verdict == Grade::Verdict::right);
}

void write_score(Tallies& sums, std::string_view name, Score score) {
    if (score.judged > 0) {
        sums[fmt::format("judged/{}", name)] = score.judged;
        sums[fmt::format("right/{}", name)] = score.right;
    }
}

Score read_score(const Tallies& sums, std::string_view name) {
    return {lookup(sums, fmt::format("judged/{}", name)),
            lookup(sums, fmt::format("right/{}", name))};
}

void add_to(Mistakes& sum, const Mistakes& more) {
    sum = {sum.times + more.times, sum.cost + more.cost};
}

std::string habit_key(const Habit& habit) {
    const auto [shape, total, up] = habit.situation;
    return fmt::format("{}/{}/{}/{}/{}", shape_names[static_cast<int>(shape)], total, up,
                       name_of(habit.played), name_of(habit.best));
}

bool possible(const Situation& situation) {
    constexpr std::array<std::pair<int, int>, 3> totals{{{4, 21}, {12, 21}, {1, 10}}};
    const auto [lowest, highest] = totals[static_cast<int>(situation.shape)];
    return situation.total >= lowest && situation.total <= highest && situation.up >= 1 &&
           situation.up <= 10;
}

std::optional<Habit> parse_habit(std::string_view key, Mistakes mistakes) {
    const std::vector<std::string_view> fields = split(key, "/");
    if (fields.size() != 5) {
        return std::nullopt;
    }
    const auto shape = std::ranges::find(shape_names, fields[0]) - shape_names.begin();
    const Result<Action> played = parse_action(fields[3]);
    const Result<Action> best = parse_action(fields[4]);
    if (shape == std::ssize(shape_names) || !played || !best) {
        return std::nullopt;
    }
    const Situation situation{static_cast<Situation::Shape>(shape),
                              parse_integer(fields[1]).value_or(0),
                              parse_integer(fields[2]).value_or(0)};
    return possible(situation) ? std::optional(Habit{situation, *played, *best, mistakes})
                               : std::nullopt;
}

struct ErrorTotals {
    Mistakes all;
    Mistakes insured;
    std::vector<Habit> habits;
};

ErrorTotals read_errors(const Tallies& sums, std::string_view times_prefix,
                        const std::string& cost_prefix) {
    ErrorTotals totals;
    for (const auto& [key, times] : sums) {
        if (!key.starts_with(times_prefix)) {
            continue;
        }
        const std::string name = key.substr(times_prefix.size());
        const Mistakes mistakes{times, Money::from_cents(lookup(sums, cost_prefix + name))};
        add_to(totals.all, mistakes);
        if (name == "insured") {
            totals.insured = mistakes;
        } else if (const std::optional<Habit> habit = parse_habit(name, mistakes)) {
            totals.habits.push_back(*habit);
        }
    }
    return totals;
}

}  // namespace

int in_millionths(double value) {
    return static_cast<int>(std::lround(value * Note::whole_bet));
}

Money share_of(Money bet, std::int64_t millionths) {
    return Money::from_cents(std::llround(cents_of(bet, millionths)));
}

Report read_report(const Tallies& sums) {
    const auto [staked, won, expected] = Takings::in(sums);
    const ErrorTotals imperfect = read_errors(sums, "erred/", "cost/");
    const ErrorTotals graded = read_errors(sums, "habit/", "habit-cost/");
    Report report{.rounds = lookup(sums, "rounds"),
                  .blackjacks = lookup(sums, "blackjacks"),
                  .decisions = lookup(sums, "decisions"),
                  .staked = staked,
                  .won = won,
                  .expected = expected,
                  .mistakes = imperfect.all,
                  .bets = read_score(sums, "ramp"),
                  .insured = graded.insured,
                  .habits = combined(graded.habits),
                  .ungraded_habits = combined(imperfect.habits)};
    add_to(report.insured, imperfect.insured);
    for (const Method method : all_methods) {
        report.by_method[static_cast<int>(method)] = read_score(sums, name_of(method));
    }
    return report;
}

std::vector<Habit> combined(std::vector<Habit> habits) {
    std::map<std::tuple<Situation, Action, Action>, Mistakes> sums;
    for (const Habit& habit : habits) {
        add_to(sums[{habit.situation, habit.played, habit.best}], habit.mistakes);
    }
    habits.clear();
    for (const auto& [kind, mistakes] : sums) {
        habits.push_back({std::get<0>(kind), std::get<1>(kind), std::get<2>(kind), mistakes});
    }
    std::ranges::stable_sort(habits, {}, [](const Habit& habit) { return -habit.mistakes.cost; });
    return habits;
}

void ErrorCounts::add(const CasinoMove& move, const Situation& situation, Action best,
                      double cents) {
    if (move.kind == CasinoMove::Kind::decline_insurance) {
        add_other(cents);
        return;
    }
    Cost& cost =
        move.kind == CasinoMove::Kind::act ? cost_of({situation, move.action, best}) : insured_;
    cost = {cost.times + 1, cost.cents + cents};
}

ErrorCounts::Cost& ErrorCounts::cost_of(const Habit& habit) {
    if (const auto known = std::ranges::find(habits_, habit, &std::pair<Habit, Cost>::first);
        known != habits_.end()) {
        return known->second;
    }
    if (habits_.size() == most_habits) {
        const auto cheapest =
            std::ranges::min_element(habits_, {}, [](const auto& one) { return one.second.cents; });
        other_ = {other_.times + cheapest->second.times, other_.cents + cheapest->second.cents};
        habits_.erase(cheapest);
    }
    return habits_.emplace_back(habit, Cost{}).second;
}

void ErrorCounts::write(Tallies& sums, std::string_view times_prefix,
                        std::string_view cost_prefix) const {
    const auto write_one = [&](const std::string& name, Cost cost) {
        if (cost.times > 0) {
            sums.emplace(std::string(times_prefix) + name, cost.times);
            sums.emplace(std::string(cost_prefix) + name, std::llround(cost.cents));
        }
    };
    write_one("insured", insured_);
    write_one("other", other_);
    for (const auto& [habit, cost] : habits_) {
        write_one(habit_key(habit), cost);
    }
}

void Ledger::add_move(const CasinoMove& move, const Situation& situation, Money bet) {
    if (!move.note || move.kind == CasinoMove::Kind::cash_out) {
        return;
    }
    assisted_ = assisted_ || move.assisted;
    if (move.kind != CasinoMove::Kind::bet) {
        add_decision(move, situation, bet);
        return;
    }
    expected_cents_ += cents_of(bet, move.note->expectation);
    if (move.grade) {
        add_grade(bets_, *move.grade);
    }
}

void Ledger::add_decision(const CasinoMove& move, const Situation& situation, Money bet) {
    add_to(accuracy_,
           move.grade ? move.grade->verdict == Grade::Verdict::right : move.note->cost == 0);
    const double lost = cents_of(bet, move.note->cost);
    if (!move.grade) {
        if (lost > 0) {
            imperfect_.add(move, situation, move.note->best, lost);
        }
        return;
    }
    if (lost > 0) {
        imperfect_.add_other(lost);
    }
    add_grade(by_method_[static_cast<int>(move.grade->method)], *move.grade);
    if (move.grade->verdict == Grade::Verdict::wrong) {
        habits_.add(move, situation, move.grade->play, cents_of(bet, move.grade->amount));
    }
}

void Ledger::add_result(Money won, bool blackjack) {
    won_ += won;
    blackjacks_ += blackjack ? 1 : 0;
    if (won == Money{}) {
        ++results_.draws;
    } else {
        ++(won > Money{} ? results_.wins : results_.losses);
    }
}

Tallies Ledger::sums() const {
    Tallies sums = Takings{staked_, won_, Money::from_cents(std::llround(expected_cents_))}.sums();
    sums.insert(
        {{"rounds", rounds()}, {"blackjacks", blackjacks_}, {"decisions", accuracy_.judged}});
    imperfect_.write(sums, "erred/", "cost/");
    habits_.write(sums, "habit/", "habit-cost/");
    for (const Method method : all_methods) {
        write_score(sums, name_of(method), score(method));
    }
    write_score(sums, "ramp", bets_);
    return sums;
}

}  // namespace arcade::blackjack
