#include "engine/blackjack/ledger.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/core.h>

#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::array<std::string_view, 3> shape_names = {"hard", "soft", "pair"};
constexpr std::string_view erred_prefix = "erred/";
constexpr std::string_view cost_prefix = "cost/";

double cents_of(Money bet, int millionths) {
    return static_cast<double>(bet.cents()) * millionths / Note::whole_bet;
}

std::string_view index_of_value(int value) {
    return index_of(static_cast<Rank>(value));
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

}  // namespace

Situation situation_of(const Hand& hand, Card up, bool may_split) {
    if (may_split && hand.pair()) {
        return {Situation::Shape::pair, value_of(hand[0]), value_of(up)};
    }
    return {hand.total().soft() ? Situation::Shape::soft : Situation::Shape::hard,
            hand.total().best(), value_of(up)};
}

std::string to_string(const Situation& situation) {
    if (situation.shape == Situation::Shape::pair) {
        return fmt::format("{0},{0} v {1}", index_of_value(situation.total),
                           index_of_value(situation.up));
    }
    return fmt::format("{} {} v {}", shape_names[static_cast<int>(situation.shape)],
                       situation.total, index_of_value(situation.up));
}

int in_millionths(double value) {
    return static_cast<int>(std::lround(value * Note::whole_bet));
}

Money share_of(Money bet, int millionths) {
    return Money::from_cents(std::llround(cents_of(bet, millionths)));
}

Report read_report(const Tallies& sums) {
    const auto [staked, won, expected] = Takings::in(sums);
    Report report{.rounds = lookup(sums, "rounds"),
                  .blackjacks = lookup(sums, "blackjacks"),
                  .decisions = lookup(sums, "decisions"),
                  .staked = staked,
                  .won = won,
                  .expected = expected};
    for (const auto& [key, times] : sums) {
        if (!key.starts_with(erred_prefix)) {
            continue;
        }
        const std::string name = key.substr(erred_prefix.size());
        const Mistakes mistakes{times,
                                Money::from_cents(lookup(sums, std::string(cost_prefix) + name))};
        report.mistakes.times += times;
        report.mistakes.cost += mistakes.cost;
        if (name == "insured" || name == "uninsured") {
            (name == "insured" ? report.insured : report.uninsured) = mistakes;
        } else if (const std::optional<Habit> habit = parse_habit(name, mistakes)) {
            report.habits.push_back(*habit);
        }
    }
    std::ranges::sort(report.habits, {}, [](const Habit& habit) {
        return std::tuple(-habit.mistakes.cost, habit.situation, habit.played, habit.best);
    });
    return report;
}

void Ledger::add_bet(Money bet, const std::optional<Note>& note) {
    staked_ += bet;
    if (note) {
        expected_cents_ += cents_of(bet, note->expectation);
    }
}

void Ledger::add_decision(const CasinoMove& move, const Situation& situation, Money bet) {
    ++decisions_;
    if (move.note->cost > 0) {
        Cost& insurance = move.kind == CasinoMove::Kind::insure ? insured_ : uninsured_;
        Cost& cost = move.kind == CasinoMove::Kind::act
                         ? cost_of({situation, move.action, move.note->best})
                         : insurance;
        ++mistakes_;
        ++cost.times;
        cost.cents += cents_of(bet, move.note->cost);
    }
}

Ledger::Cost& Ledger::cost_of(const Habit& habit) {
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
    sums.insert({{"rounds", rounds()}, {"blackjacks", blackjacks_}, {"decisions", decisions_}});
    const auto write = [&](const std::string& name, Cost cost) {
        if (cost.times > 0) {
            sums.emplace(std::string(erred_prefix) + name, cost.times);
            sums.emplace(std::string(cost_prefix) + name, std::llround(cost.cents));
        }
    };
    write("insured", insured_);
    write("uninsured", uninsured_);
    write("other", other_);
    for (const auto& [habit, cost] : habits_) {
        write(habit_key(habit), cost);
    }
    return sums;
}

}  // namespace arcade::blackjack
