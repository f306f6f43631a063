#include "engine/blackjack/coach/chart.hpp"

#include <vector>

#include "engine/blackjack/coach/round.hpp"

namespace arcade::blackjack {
namespace {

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

std::map<Situation, Chart::Cell> cells_of(const std::vector<Deal>& deals) {
    std::map<Situation, Chart::Cell> cells;
    std::map<Situation, std::vector<Deal>> by_total;
    for (const Deal& deal : deals) {
        if (deal.low == deal.high) {
            cells[{Situation::Shape::pair, deal.low, deal.up}] = {deal.values,
                                                                  {{deal.low, deal.high}}};
        }
        if (deal.total().best() < best_total) {
            by_total[cell_by_total(deal.total(), deal.up)].push_back(deal);
        }
    }
    for (const auto& [cell, alike] : by_total) {
        cells[cell] = cell_for(alike);
    }
    return cells;
}

/// The two cards, low and high, of each hand that belongs in one of the cells.
std::vector<std::pair<int, int>> hands_in(const std::set<Situation>& cells, int up) {
    std::vector<std::pair<int, int>> hands;
    for (const int low : all_values) {
        for (int high = low; high <= 10; ++high) {
            if (cells.contains(cell_by_total(Total{}.plus(low).plus(high), up)) ||
                (low == high && cells.contains({Situation::Shape::pair, low, up}))) {
                hands.emplace_back(low, high);
            }
        }
    }
    return hands;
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
    chart.cells_ = cells_of(*deals);
    return chart;
}

std::map<Situation, ActionValues> Chart::values_of(const Rules& rules,
                                                   const std::set<Situation>& cells) {
    std::map<Situation, ActionValues> values;
    for (const int up : all_values) {
        const std::vector<std::pair<int, int>> hands = hands_in(cells, up);
        if (hands.empty()) {
            continue;
        }
        for (const auto& [situation, cell] : cells_of(value_deals(rules, up, hands))) {
            if (cells.contains(situation)) {
                values[situation] = cell.values;
            }
        }
    }
    return values;
}

ActionValues Chart::legal_values(const Turn& turn, int up) const {
    return values(situation_of(rules_, turn, up)).legal(rules_, turn);
}

}  // namespace arcade::blackjack
