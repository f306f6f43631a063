#include "engine/blackjack/coach/dealer.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace arcade::blackjack {
namespace {

std::optional<int> completes_blackjack(int up) {
    if (up == 1 || up == 10) {
        return 11 - up;
    }
    return std::nullopt;
}

/// From 21 down to 16, which stands for all below it too.
std::vector<HandRun> on_every_total(const Composition& shoe) {
    std::vector<HandRun> runs;
    for (int total = best_total; total >= dealers_least - 1; --total) {
        runs.push_back({shoe, total});
    }
    return runs;
}

}  // namespace

Dealer::Dealer(const Rules& rules, int up, const Composition& unseen, const Composition& discards)
    : Dealer(rules, Total{}.plus(up), true, unseen, discards) {}

Dealer::Dealer(const Rules& rules, Total start, bool one_card, const Composition& unseen,
               const Composition& discards)
    : rules_(rules),
      discards_(discards),
      hole_unseen_(one_card && rules.hole_card),
      blackjack_card_(one_card ? completes_blackjack(start.hard) : std::nullopt),
      graph_(start) {
    count_orders(unseen);
    endings_ = list_endings(rules_, graph_, orders_);
}

Dealer Dealer::holding(const Composition& rest) const {
    return {rules_, total_with(rest), rest.empty() && !rules_.hole_card, discards_, {}};
}

Total Dealer::total_with(const Composition& cards) const {
    const Total start = graph_.total(0);
    const Total more = cards.total();
    return {start.hard + more.hard, start.has_ace || more.has_ace};
}

void Dealer::count_orders(const Composition& unseen) {
    orders_.assign(graph_.size(), 0);
    orders_[0] = 1;
    for (int node = 0; node < graph_.size(); ++node) {
        if (orders_[node] == 0 || !rules_.dealer_hits(graph_.total(node))) {
            continue;
        }
        for (int value = 1; value <= graph_.room(node); ++value) {
            if (graph_[node].drawn.count(value) < unseen.count(value) &&
                (node != 0 || value != blackjack_card_)) {
                orders_[graph_[node].after(value)] += orders_[node];
            }
        }
    }
}

/// A hand below 17 gets its stake back, and as much again, exactly when he busts.
double Dealer::chance_of_busting(const Composition& shoe) const {
    const HandRun stiff{shoe, dealers_least - 1};
    return std::max(0.0, returns_of_standing({&stiff, 1}).front() / 2);
}

std::vector<double> Dealer::returns_of_standing(std::span<const HandRun> runs) const {
    std::vector<double> values = shortfalls_at(runs);
    if (!blackjack_card_) {
        std::ranges::transform(values, values.begin(), [](double lack) { return 2 - lack; });
        return values;
    }
    auto value = values.begin();
    for (const HandRun& run : runs) {
        for (int hand = 0; hand < run.length; ++hand, ++value) {
            const Composition shoe = run.shoe_at(hand);
            *value = 2 * (no_blackjack(shoe) - late_blackjack(shoe)) - *value;
        }
    }
    return values;
}

std::vector<double> Dealer::shortfalls_at(std::span<const HandRun> runs) const {
    std::vector<double> sums = shortfalls(endings_, runs);
    if (!discards_.empty()) {
        add_discards(runs, sums);
    }
    return sums;
}

/// Adds the endings in which the dealer empties the shoe and goes on with the discards.
void Dealer::add_discards(std::span<const HandRun> runs, std::span<double> sums) const {
    std::map<std::pair<int, bool>, std::vector<double>> from_total;
    for (const HandRun& run : runs) {
        for (int hand = std::max(0, run.shoe.size() - dealers_least + 1); hand < run.length;
             ++hand) {
            const Composition shoe = run.shoe_at(hand);
            const Total total = total_with(shoe);
            if (!rules_.dealer_hits(total)) {
                continue;
            }
            const auto [rest, is_new] = from_total.try_emplace({total.hard, total.has_ace});
            if (is_new) {
                rest->second = holding(shoe).shortfalls_at(on_every_total(discards_));
            }
            sums[hand] += chance_of_taking_all(shoe) *
                          rest->second[std::min(best_total - run.total - hand, standing_totals)];
        }
        sums = sums.subspan(run.length);
    }
}

double Dealer::chance_of_taking_all(const Composition& shoe) const {
    double chance = orders_[graph_.find(shoe)];
    Composition left = shoe;
    for (const int value : all_values) {
        for (; left.count(value) > 0; left.remove(value)) {
            chance *= left.chance(value);
        }
    }
    return chance;
}

}  // namespace arcade::blackjack
