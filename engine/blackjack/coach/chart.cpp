#include "engine/blackjack/coach/chart.hpp"

#include <vector>

#include "engine/blackjack/coach/round.hpp"

namespace arcade::blackjack {
namespace {

Situation cell_by_total(Total total, int up) {
    return {total.soft() ? Situation::Shape::soft : Situation::Shape::hard, total.best(), up};
}

/// Of the actions other than splitting.
ActionValues average_of(const std::vector<Deal>& deals) {
    ActionValues average;
    for (const Action action : all_actions) {
        if (action == Action::split || !deals.front().values.has(action)) {
            continue;
        }
        double sum = 0;
        double weight = 0;
        for (const Deal& deal : deals) {
            // Pairs have rows of their own, but some totals can be dealt only as a pair.
            if (deal.low != deal.high || deals.size() == 1) {
                sum += deal.chance * deal.no_blackjack * deal.values[action];
                weight += deal.chance * deal.no_blackjack;
            }
        }
        average.set(action, sum / weight);
    }
    return average;
}

Chart::Cell cell_for(const std::vector<Deal>& deals) {
    Chart::Cell cell{average_of(deals)};
    for (const Deal& deal : deals) {
        if (deal.low != deal.high && deal.values.best() == cell.values.best()) {
            cell.examples.emplace_back(deal.low, deal.high);
        }
    }
    return cell;
}

}  // namespace

std::optional<Chart> Chart::compute(const Rules& rules, const std::stop_token& stop, int threads) {
    const auto deals = value_deals(rules, Composition::of_decks(rules.decks), stop, threads);
    if (!deals) {
        return std::nullopt;
    }
    Chart chart;
    chart.rules_ = rules;
    chart.expectation_ = expectation_of(*deals);
    std::map<Situation, std::vector<Deal>> by_total;
    for (const Deal& deal : *deals) {
        if (deal.low == deal.high) {
            chart.cells_[{Situation::Shape::pair, deal.low, deal.up}] = {deal.values,
                                                                         {{deal.low, deal.high}}};
        }
        if (deal.total().best() < best_total) {
            by_total[cell_by_total(deal.total(), deal.up)].push_back(deal);
        }
    }
    for (const auto& [cell, alike] : by_total) {
        chart.cells_[cell] = cell_for(alike);
    }
    return chart;
}

ActionValues Chart::legal_values(const Turn& turn, int up) const {
    ActionValues legal = values(situation_of(rules_, turn, up));
    for (const Action action : all_actions) {
        if (!allows(rules_, turn, action)) {
            legal.remove(action);
        }
    }
    return legal;
}

}  // namespace arcade::blackjack
