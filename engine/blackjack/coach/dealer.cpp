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

/// Where the item is in the list, to which it is added if need be.
template <class Item>
int place_of(const Item& item, std::vector<Item>& list) {
    const auto place = static_cast<int>(std::ranges::find(list, item) - list.begin());
    if (place == std::ssize(list)) {
        list.push_back(item);
    }
    return place;
}

/// From 21 down to 16, which stands for all below it too.
std::vector<Showdown> on_every_total(const Composition& shoe) {
    std::vector<Showdown> showdowns;
    for (int total = best_total; total >= dealers_least - 1; --total) {
        showdowns.push_back({shoe, total});
    }
    return showdowns;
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
    list_endings();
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

/// From the highest total down, so that a strong hand needs only the first products and kinds.
void Dealer::list_endings() {
    std::vector<int> known(graph_.size());
    for (int total = best_total; total >= dealers_least; --total) {
        Endings::Ending& ending = endings_.by_total[total - dealers_least];
        for (int node = 0; node < graph_.size(); ++node) {
            if (orders_[node] == 0 || graph_.total(node).best() != total ||
                rules_.dealer_hits(graph_.total(node))) {
                continue;
            }
            const Composition& drawn = graph_[node].drawn;
            const int kind = place_of(Endings::Kind{drawn.count(1), drawn.size()}, endings_.kinds);
            ending.terms.push_back({product_for(graph_.find(drawn.without_aces()), known),
                                    place_of(kind, ending.kind_of_sum), orders_[node]});
            endings_.most_cards = std::max(endings_.most_cards, drawn.size());
        }
        // Each term then adds to another sum than the one before it, and need not wait.
        std::ranges::stable_sort(ending.terms, {}, &Endings::Term::product);
        ending.products = endings_.products.size();
        ending.kinds = endings_.kinds.size();
    }
}

int Dealer::product_for(int node, std::vector<int>& known) {
    if (node != 0 && known[node] == 0) {
        const DrawGraph::Node& set = graph_[node];
        const int shorter = product_for(set.parent, known);
        const Endings::Factor last{set.greatest, set.drawn.count(set.greatest) - 1};
        known[node] = static_cast<int>(endings_.products.size());
        endings_.products.push_back({shorter, place_of(last, endings_.factors)});
    }
    return known[node];
}

/// A hand below 17 wins exactly when he busts.
double Dealer::chance_of_busting(const Composition& shoe) const {
    const Showdown stiff{shoe, dealers_least - 1};
    return std::max(0.0, (values_of_standing({&stiff, 1}).front() + no_blackjack(shoe)) / 2);
}

std::vector<double> Dealer::values_of_standing(std::span<const Showdown> showdowns) const {
    std::vector<double> values = shortfalls_at(showdowns);
    for (std::size_t index = 0; index < showdowns.size(); ++index) {
        const Composition& shoe = showdowns[index].shoe;
        values[index] = no_blackjack(shoe) - 2 * late_blackjack(shoe) - values[index];
    }
    return values;
}

std::vector<double> Dealer::shortfalls_at(std::span<const Showdown> showdowns) const {
    std::vector<double> sums = shortfalls(endings_, showdowns);
    if (!discards_.empty()) {
        add_discards(showdowns, sums);
    }
    return sums;
}

/// Adds the endings in which the dealer empties the shoe and goes on with the discards.
void Dealer::add_discards(std::span<const Showdown> showdowns, std::span<double> sums) const {
    std::map<std::pair<int, bool>, std::vector<double>> from_total;
    for (std::size_t index = 0; index < showdowns.size(); ++index) {
        const auto& [shoe, players] = showdowns[index];
        if (shoe.size() >= dealers_least || !rules_.dealer_hits(total_with(shoe))) {
            continue;
        }
        const Total total = total_with(shoe);
        const auto [rest, is_new] = from_total.try_emplace({total.hard, total.has_ace});
        if (is_new) {
            rest->second = holding(shoe).shortfalls_at(on_every_total(discards_));
        }
        sums[index] += chance_of_taking_all(shoe) *
                       rest->second[std::min(best_total - players, standing_totals)];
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
