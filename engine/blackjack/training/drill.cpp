#include "engine/blackjack/training/drill.hpp"

#include <algorithm>
#include <array>

#include "engine/blackjack/review/review.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

/// For each cell, a number which, with the mistakes at the table, is above 0 while there are some
/// that the schedule has yet to hear of.
constexpr std::string_view drill_preference = "blackjack-drill";

constexpr int percent_from_mistakes = 75;
constexpr double close_margin = 0.15;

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

Drill::Drill(Chart chart, std::span<const Habit> habits, Preferences& preferences, Day today,
             Seed seed, std::optional<Situation::Shape> only)
    : chart_(std::move(chart)), schedule_(preferences, "blackjack-practice", today), random_(seed) {
    for (const auto& [situation, cell] : chart_.cells()) {
        if (!cell.examples.empty() && situation.shape == only.value_or(situation.shape)) {
            cells_.insert(situation);
        }
    }
    take_in_mistakes(habits, preferences);
    deal();
}

void Drill::take_in_mistakes(std::span<const Habit> habits, Preferences& preferences) {
    const Fields kept = preferences.recall(drill_preference);
    for (const Situation& cell : cells_) {
        const std::string key = to_string(cell);
        const std::int64_t mistakes = mistakes_in(cell, chart_.values(cell), habits);
        if (mistakes + parse_integer(lookup(kept, key)).value_or(0) > 0) {
            schedule_.miss(key);
            preferences.remember(drill_preference, {{key, std::to_string(-mistakes)}});
        }
    }
}

bool Drill::is_due(const Situation& cell) const {
    const std::optional<Memory> memory = schedule_.find(to_string(cell));
    return memory && memory->is_due(schedule_.today());
}

bool Drill::answer(Action action) {
    const bool is_right = values().cost_of(action) == 0;
    if (!is_right) {
        schedule_.miss(to_string(question_.situation));
    } else if (question_.due) {
        schedule_.recall(to_string(question_.situation));
    }
    return is_right;
}

void Drill::deal() {
    std::vector<Situation> due;
    std::vector<Situation> close_calls;
    for (const Situation& cell : cells_) {
        if (cell != question_.situation) {
            due.insert(due.end(), is_due(cell) ? 1 : 0, cell);
            close_calls.insert(close_calls.end(), is_close_call(cell) ? 1 : 0, cell);
        }
    }
    const bool from_mistakes = !due.empty() && random_.chance(percent_from_mistakes);
    const Situation situation = random_.pick(from_mistakes ? due : close_calls);
    const auto [low, high] = random_.pick(chart_.cells().at(situation).examples);

    std::vector<Card> cards = cards_worth(std::array{low, high, situation.up}, random_);
    random_.shuffle(std::span(cards).first(2));
    question_ = {situation, {cards[0], cards[1]}, cards[2], is_due(situation)};
}

int Drill::weak_spots() const {
    return static_cast<int>(
        std::ranges::count_if(cells_, [this](const Situation& cell) { return is_due(cell); }));
}

bool Drill::is_close_call(const Situation& cell) const {
    const auto differs = [&](int more_points, int higher_up) {
        const Situation beside{cell.shape, cell.total + more_points, cell.up + higher_up};
        return cells_.contains(beside) &&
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
