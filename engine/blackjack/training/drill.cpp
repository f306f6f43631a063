#include "engine/blackjack/training/drill.hpp"

#include <algorithm>
#include <array>

#include "engine/blackjack/review/review.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

/// However old a habit is, this many right answers in a row settle it.
constexpr int most_owed = 4;
constexpr int owed_for_a_miss = 2;
constexpr int percent_from_mistakes = 75;
constexpr double close_margin = 0.15;

int within_limits(std::int64_t owed) {
    return static_cast<int>(std::clamp<std::int64_t>(owed, 0, most_owed));
}

/// Only those that are mistakes by this chart too, which may be for other rules.
std::int64_t mistakes_in(const Situation& cell, const ActionValues& values,
                         std::span<const Habit> habits) {
    std::int64_t times = 0;
    for (const Habit& habit : habits) {
        if (habit.situation == cell && is_mistake_by(values, habit)) {
            times += habit.mistakes.times;
        }
    }
    return times;
}

}  // namespace

Drill::Drill(Chart chart, std::span<const Habit> habits, const Fields& progress, Seed seed,
             std::optional<Situation::Shape> only)
    : chart_(std::move(chart)), progress_(progress), random_(seed) {
    for (const auto& [situation, cell] : chart_.cells()) {
        if (!cell.examples.empty() && situation.shape == only.value_or(situation.shape)) {
            // Progress is kept as a difference, so later mistakes at the table add to it.
            const int change = parse_integer(lookup(progress, to_string(situation))).value_or(0);
            const std::int64_t mistakes = mistakes_in(situation, cell.values, habits);
            repeats_[situation] = {mistakes, within_limits(mistakes + change)};
        }
    }
    deal();
}

bool Drill::answer(Action action) {
    const bool is_right = values().cost_of(action) == 0;
    Repeats& repeats = repeats_.at(question_.situation);
    repeats.owed = within_limits(repeats.owed + (is_right ? -1 : owed_for_a_miss));
    progress_[to_string(question_.situation)] =
        std::to_string(repeats.owed - repeats.table_mistakes);
    return is_right;
}

void Drill::deal() {
    std::vector<Situation> owed;
    std::vector<Situation> close_calls;
    for (const auto& [situation, repeats] : repeats_) {
        if (situation != question_.situation) {
            owed.insert(owed.end(), repeats.owed, situation);
            close_calls.insert(close_calls.end(), is_close_call(situation) ? 1 : 0, situation);
        }
    }
    const bool from_mistakes = !owed.empty() && random_.chance(percent_from_mistakes);
    const Situation situation = random_.pick(from_mistakes ? owed : close_calls);
    const auto [low, high] = random_.pick(chart_.cells().at(situation).examples);

    std::vector<Card> cards = cards_worth(std::array{low, high, situation.up}, random_);
    random_.shuffle(std::span(cards).first(2));
    question_ = {situation, {cards[0], cards[1]}, cards[2], repeats_.at(situation).owed > 0};
}

int Drill::weak_spots() const {
    return static_cast<int>(
        std::ranges::count_if(repeats_, [](const auto& entry) { return entry.second.owed > 0; }));
}

bool Drill::is_close_call(const Situation& cell) const {
    const auto differs = [&](int more_points, int higher_up) {
        const Situation beside{cell.shape, cell.total + more_points, cell.up + higher_up};
        return repeats_.contains(beside) &&
               chart_.values(beside).best() != chart_.values(cell).best();
    };
    const ActionValues& all = chart_.values(cell);
    ActionValues others = all;
    others.remove(all.best());
    return all.cost_of(others.best()) < close_margin &&
           (differs(-1, 0) || differs(1, 0) || differs(0, -1) || differs(0, 1));
}

std::vector<Card> cards_worth(std::span<const int> values, Random& random) {
    std::vector<Card> taken;
    for (const int value : values) {
        std::vector<Card> choices;
        for (const Rank rank : all_ranks) {
            for (const Suit suit : all_suits) {
                const Card card{rank, suit};
                if (value_of(card) == value && std::ranges::find(taken, card) == taken.end()) {
                    choices.push_back(card);
                }
            }
        }
        taken.push_back(random.pick(choices));
    }
    return taken;
}

}  // namespace arcade::blackjack
