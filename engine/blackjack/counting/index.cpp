#include "engine/blackjack/counting/index.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include "engine/blackjack/coach/estimate.hpp"

namespace arcade::blackjack {
namespace {

/// A departure that gains less, summed over all its counts, is within the error of the curves.
constexpr double least_gain = 0.0005;
/// Counts this far beyond the range still add to an index's worth.
constexpr int counts_beyond = 40;

/// Each count's share of the decisions, times what is then bet: one unit, and two more for each
/// half percent that the count adds to the edge after the first, up to eight.
std::map<int, double> stakes_by_count(const CountValues& values) {
    const Chart& chart = values.chart();
    const EdgeEstimator edge(chart.rules(), chart.expectation());
    const Composition shoe = Composition::of_decks(chart.rules().decks);
    ByValue by_share{};
    for (const int value : all_values) {
        by_share[value - 1] = (chart.expectation() - edge(shoe.without(value))) * shoe.size();
    }
    const auto edge_with = [&](const ByValue& shares) {
        return std::inner_product(shares.begin(), shares.end(), by_share.begin(), 0.0);
    };
    std::map<int, double> stakes;
    for (int count = values.range().lowest - counts_beyond;
         count <= values.range().highest + counts_beyond; ++count) {
        const double added = edge_with(values.shares(count)) - edge_with(shares_of(shoe));
        stakes[count] = values.chance(count) * std::clamp(400 * added - 2, 1.0, 8.0);
    }
    return stakes;
}

/// One thing that is asked of one cell, such as whether to double it.
struct Question {
    std::optional<Situation> cell;
    Action action = Action::stand;
    /// The chart's answer.
    bool usual = false;
    /// The share of rounds in which it is asked of two cards, and of more.
    double opening = 0;
    double later = 0;
    /// At a count, of the action and those that are asked about after it.
    std::function<ActionValues(int)> values;

    /// What it gains at a count to give the other answer than the chart's.
    [[nodiscard]] double gain(int count) const {
        ActionValues others = values(count);
        const double own = others[action];
        others.remove(action);
        return (own - others.best_value()) * (usual ? -1 : 1);
    }

    [[nodiscard]] Action play(bool yes, int count) const {
        ActionValues others = values(count);
        others.remove(action);
        return yes ? action : others.best();
    }
};

class IndexFinder {
public:
    explicit IndexFinder(const CountValues& values)
        : values_(values), stakes_(stakes_by_count(values)) {}

    std::vector<Index> all() && {
        ask_about_insurance();
        for (const auto& [situation, cell] : values_.chart().cells()) {
            // Other totals can be dealt only as pairs, which have indices of their own.
            if (!is_only_a_pair(situation)) {
                ask_about(situation, cell.values);
            }
        }
        std::ranges::stable_sort(found_, std::greater{}, &Index::worth);
        return std::move(found_);
    }

private:
    void ask_about_insurance() {
        const auto values = [this](int count) {
            ActionValues both;
            both.set(Action::hit, values_.insurance(count) / 2);
            both.set(Action::stand, 0);
            return both;
        };
        answer({std::nullopt, Action::hit, false, Composition::of_decks(1).chance(1), 0, values});
    }

    void ask_about(const Situation& cell, ActionValues by_chart) {
        const bool pair = cell.shape == Situation::Shape::pair;
        std::vector<Action> asked;
        for (const Action action : questions_in_order) {
            const bool any_cards = action == Action::stand && !pair;
            const auto values = [&](int count) {
                ActionValues left =
                    any_cards ? values_.hit_or_stand(cell, count) : values_.opening(cell, count);
                std::ranges::for_each(asked, [&](Action earlier) { left.remove(earlier); });
                return left;
            };
            const double later = any_cards ? values_.frequency({cell, false}) : 0;
            if (by_chart.has(action)) {
                answer({cell, action, by_chart.best() == action, values_.frequency({cell}), later,
                        values});
            }
            by_chart.remove(action);
            asked.push_back(action);
        }
    }

    /// Looks each way from the count at which the chart is most clearly right.
    void answer(const Question& question) {
        const auto [lowest, highest] = values_.range();
        int safest = lowest - 1;
        for (int count = lowest; count <= highest; ++count) {
            safest = question.gain(count) < question.gain(safest) ? count : safest;
        }
        depart(question, highest, safest);
        depart(question, lowest - 1, safest);
    }

    /// From one end of the range, as far towards the safest count as gains the most.
    void depart(const Question& question, int end, int safest) {
        const bool upwards = end > safest;
        std::optional<int> first;
        double most = least_gain;
        double sum = 0;
        for (int count = end; count != safest; count += upwards ? -1 : 1) {
            sum += question.gain(count);
            if (sum > most) {
                most = sum;
                first = count;
            }
        }
        if (!first) {
            return;
        }
        const int from = *first + (upwards ? 0 : 1);
        Index index{question.cell,
                    from,
                    question.play(upwards != question.usual, from),
                    question.play(upwards == question.usual, from - 1),
                    0,
                    upwards};
        for (const auto& [count, stake] : stakes_) {
            if (index.departs_at(count)) {
                index.worth += frequency(question, count) * stake * question.gain(count);
            }
        }
        if (frequency(question, from) > 0 || frequency(question, from - 1) > 0) {
            found_.push_back(index);
        }
    }

    /// Two cards are not asked if an earlier question has settled them.
    [[nodiscard]] double frequency(const Question& question, int count) const {
        const bool settled = question.cell && !question.values(count).has(
                                                  values_.opening(*question.cell, count).best());
        return question.later + (settled ? 0 : question.opening);
    }

    const CountValues& values_;
    std::map<int, double> stakes_;
    std::vector<Index> found_;
};

}  // namespace

Action Index::question() const {
    return *std::ranges::find_first_of(questions_in_order, std::array{play, below});
}

std::vector<Index> find_indices(const CountValues& values) {
    return IndexFinder(values).all();
}

}  // namespace arcade::blackjack
