#include "engine/blackjack/counting/indices.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/blackjack/counting/fit.hpp"
#include "engine/blackjack/counting/kept_curves.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {

Result<int> parse_top(std::string_view text) {
    const std::optional<int> most =
        lower_case(trim(text)) == "all" ? all_indices : parse_integer(trim(text));
    if (!most || *most < 0) {
        return Error{quote(trim(text)) + " is not a number of indices. Give one like 18, or all."};
    }
    return *most;
}

struct Indices::Shared {
    explicit Shared(CountValues fitted) : values(std::move(fitted)), list(find_indices(values)) {
        for (int rank = 0; rank < std::ssize(list); ++rank) {
            ranks[list[rank].cell].push_back(rank);
        }
    }

    CountValues values;
    std::vector<Index> list;
    /// Where each cell's are in the list.
    std::map<std::optional<Situation>, std::vector<int>> ranks;
};

Indices::Indices(CountValues values) : shared_(std::make_shared<Shared>(std::move(values))) {}

Indices::Indices(const Rules& rules, const CountingSystem& system, AllCurves curves)
    : Indices(CountValues(Chart::compute(rules).value(), system, std::move(curves))) {}

std::optional<Indices> Indices::compute(const Rules& rules, const CountingSystem& system,
                                        const std::stop_token& stop, int threads,
                                        const Progress& progress) {
    std::optional<Chart> chart = Chart::compute(rules, stop, threads);
    const auto curves = chart ? fit_curves(*chart, system, stop, threads, progress) : std::nullopt;
    if (!chart || !curves) {
        return std::nullopt;
    }
    return Indices(CountValues(*std::move(chart), system, rounded(*curves)));
}

std::optional<Indices> Indices::recall(Preferences& preferences, const Rules& rules,
                                       const CountingSystem& system) {
    std::optional<AllCurves> curves = recall_curves(preferences, rules, system);
    if (!curves) {
        return std::nullopt;
    }
    return Indices(rules, system, *std::move(curves));
}

void Indices::remember(Preferences& preferences) const {
    remember_curves(preferences, chart().rules(), system(), values().curves());
}

const CountValues& Indices::values() const {
    return shared_->values;
}

std::span<const Index> Indices::list() const {
    return std::span(shared_->list).first(std::min<std::size_t>(most_, shared_->list.size()));
}

Indices Indices::top(int most) const {
    Indices fewer = *this;
    fewer.most_ = most;
    return fewer;
}

std::vector<Index> Indices::in_cell(const std::optional<Situation>& cell) const {
    std::vector<Index> listed;
    if (const auto found = shared_->ranks.find(cell); found != shared_->ranks.end()) {
        for (const int rank : found->second) {
            if (rank < most_) {
                listed.push_back(shared_->list[rank]);
            }
        }
    }
    // Nobody splits fives, so whoever knows when to double a 10 doubles them too.
    if (listed.empty() && cell && *cell == Situation{Situation::Shape::pair, 5, cell->up}) {
        return in_cell(Situation{Situation::Shape::hard, 10, cell->up});
    }
    return listed;
}

std::vector<Index> Indices::for_hand(const Turn& turn, int up) const {
    std::vector<Index> listed = in_cell(situation_of(chart().rules(), turn, up));
    std::erase_if(listed, [&](const Index& index) {
        return !allows(chart().rules(), turn, index.question());
    });
    return listed;
}

Action Indices::play(const Turn& turn, int up, int count) const {
    if (!has_choice(chart().rules(), turn)) {
        return Action::stand;
    }
    const std::vector<Index> listed = for_hand(turn, up);
    ActionValues by_chart = chart().legal_values(turn, up);
    Action answer = by_chart.best();
    for (const Action question : questions_in_order) {
        for (const Index& index : listed) {
            if (index.question() == question && index.departs_at(count)) {
                answer = index.at(count);
            }
        }
        if (answer == question && by_chart.has(question)) {
            return answer;
        }
        by_chart.remove(question);
        answer = by_chart.has(answer) ? answer : by_chart.best();
    }
    return Action::hit;
}

double Indices::cost_of(Action action, const Turn& turn, int up, int count) const {
    if (action == top(all_indices).play(turn, up, count)) {
        return 0;
    }
    const ActionValues all = values().of(turn, up, count);
    const Action listed = play(turn, up, count);
    const double cost = all[listed] - all[action];
    const bool splits = action == Action::split || listed == Action::split;
    return cost > values().doubt(situation_of(chart().rules(), turn, up), count, splits) ? cost : 0;
}

bool Indices::insures(int count) const {
    return std::ranges::any_of(in_cell(std::nullopt),
                               [&](const Index& index) { return index.departs_at(count); });
}

}  // namespace arcade::blackjack
